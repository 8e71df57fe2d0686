"""double_click.py FILE TITLE: a window of that title must open, and then close cleanly."""

import ctypes
import os
import sys
import time
from pathlib import Path

import psutil

WM_CLOSE, ID_LIST_START, PATIENCE = 0x10, 78, 300
file, title = sys.argv[1:]
user32 = ctypes.windll.user32

if file.endswith(".lnk"):
    # Wine follows a shortcut's ANSI copy of its target, and Windows this Unicode one.
    target = ctypes.create_unicode_buffer(260)
    ctypes.windll.shell32.SHGetPathFromIDListW(Path(file).read_bytes()[ID_LIST_START:], target)
    file = target.value

os.startfile(Path(file))
deadline = time.monotonic() + PATIENCE
while not user32.IsWindowVisible(window := user32.FindWindowW(None, title)):
    assert time.monotonic() < deadline, f"No window is named {title}"
    time.sleep(0.2)

number = ctypes.c_ulong()
user32.GetWindowThreadProcessId(window, ctypes.byref(number))
process = psutil.Process(number.value)
user32.PostMessageW(window, WM_CLOSE, 0, 0)
status = process.wait(PATIENCE)
assert status == 0, f"Rarefind ended with status {status}"
