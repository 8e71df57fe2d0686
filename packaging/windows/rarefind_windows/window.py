"""What Rarefind.exe runs. It has no console, so a failure to start is told in a message box."""

import ctypes
import msvcrt
import sys
import tempfile
import traceback

from rarefind_windows import run

STD_ERROR_HANDLE, MB_ICONERROR = -12, 0x10


def main() -> int:
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        sys.stdout = sys.stderr = log
        # Workers inherit this. With none, a library that prints a warning would raise.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(log.fileno()))
        ctypes.windll.kernel32.SetStdHandle(STD_ERROR_HANDLE, handle)
        try:
            status = run()
        except Exception:
            traceback.print_exc()
            status = 1
        finally:
            sys.stdout = sys.stderr = None
        if status:
            log.seek(0)
            said = log.read()[-1500:].removeprefix("rarefind: ")
            ctypes.windll.user32.MessageBoxW(None, said, "Rarefind cannot start", MB_ICONERROR)
    return status


if __name__ == "__main__":
    sys.exit(main())
