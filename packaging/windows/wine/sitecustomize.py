"""For the tests only. Wine 8 aborts on CopyFile2, and without it shutil copies in Python."""

import _winapi

del _winapi.CopyFile2
