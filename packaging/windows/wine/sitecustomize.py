"""Makes up for two lacks of Wine 8, in the tests only."""

import _winapi
import os

del _winapi.CopyFile2  # Wine aborts on it. Without it, shutil copies in Python.


def symlink(*_, **__):
    raise OSError("Wine reports success and makes no link. Windows refuses most users one.")


os.symlink = symlink
