"""double_click.py FILE TITLE: a window of Rarefind.exe must open, and then close cleanly."""

import ctypes
import os
import sys
import time

import psutil

WM_CLOSE, PATIENCE = 0x10, 300
file, title = sys.argv[1:]
user32 = ctypes.windll.user32

os.startfile(file)
deadline = time.monotonic() + PATIENCE
while not user32.IsWindowVisible(window := user32.FindWindowW(None, title)):
    assert not user32.FindWindowW(None, "Rarefind cannot start"), "Rarefind cannot start"
    assert time.monotonic() < deadline, f"No window is named {title}"
    time.sleep(0.2)

number = ctypes.c_ulong()
user32.GetWindowThreadProcessId(window, ctypes.byref(number))
process = psutil.Process(number.value)
assert process.name() == "Rarefind.exe", process.name()
user32.PostMessageW(window, WM_CLOSE, 0, 0)
status = process.wait(PATIENCE)
assert status == 0, f"Rarefind ended with status {status}"
