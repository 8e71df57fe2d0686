/* Rarefind.exe runs Python in its own process, so that the taskbar shows and pins Rarefind,
   not Python. It has no console. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

__declspec(dllimport) int Py_Main(int count, wchar_t **words);

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR line, int show) {
    wchar_t *ours[] = {__wargv[0], L"-I", L"-m", L"rarefind_windows"};
    int count = ARRAYSIZE(ours) + __argc - 1;
    wchar_t **words = calloc(count + 1, sizeof *words);
    memcpy(words, ours, sizeof ours);
    memcpy(words + ARRAYSIZE(ours), __wargv + 1, (__argc - 1) * sizeof *words);
    return Py_Main(count, words);
}
