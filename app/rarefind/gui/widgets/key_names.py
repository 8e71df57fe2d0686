"""What the keys are called on this computer. On a Mac, Qt takes Command for Ctrl."""

import sys

CTRL, ALT = ("Cmd", "Option") if sys.platform == "darwin" else ("Ctrl", "Alt")
