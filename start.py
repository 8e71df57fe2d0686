"""Installs Rarefind in a folder of its own beside this file, once, and then starts it.

python start.py [ARGUMENTS]   open the window, or run a command such as `inspect DATA`
python start.py test          run the tests
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    wanted = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Rarefind. This takes a few minutes, the first time only.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    # The outer pip does the work, because some systems ship venv without a pip for it.
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "--quiet"]
    if subprocess.call([*pip, "pip", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed for the reason above. Put that right and run this again.")
    for ahead in ("compileall -q app", "rarefind.experiments.warm_up"):
        subprocess.call([PYTHON, "-m", *ahead.split()], cwd=ROOT)
    stamp.write_bytes(wanted)


def main(words: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets
        sys.exit("Rarefind needs Python 3.11 or newer: see https://www.python.org/downloads/")
    if words[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-m", "rarefind", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
