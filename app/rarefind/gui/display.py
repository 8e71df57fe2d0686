"""What to tell someone whose system cannot show the window. Imports no Qt, which may be broken."""

import ctypes
import sys

_INSTEAD = "Studies also run without a window: see rarefind --help."
_LIBRARIES = (
    "libegl1 libgl1 libx11-6 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"
)
_ADVICE = {
    "win32": "Check that this is 64-bit Windows 10 or 11, with its updates, and install Rarefind "
    "again.",
    "darwin": "Start Rarefind while logged in at the Mac itself. If you are, update macOS and "
    "install Rarefind again.",
    "linux": "If the display is there, a system library that Qt needs is missing. "
    f"On Debian or Ubuntu, run:\n  sudo apt install {_LIBRARIES}",
}

NO_DISPLAY = (
    "There is no display to open the window on. Start Rarefind from a desktop, "
    f"or connect with ssh -X. {_INSTEAD}"
)


def alert(message: str) -> None:
    """Started from an icon on Windows, Rarefind has no console in which to say why it stops."""
    if sys.platform == "win32" and sys.__stderr__ is None:
        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Rarefind", error_icon)


def missing_library(cause: str) -> str:
    advice = _ADVICE.get(sys.platform, _ADVICE["linux"])
    return f"The window cannot open: {cause.strip()}\n{advice}\n{_INSTEAD}"
