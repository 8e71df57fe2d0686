"""Installs Rarefind in a folder of its own, once, and then starts it.

python start.py [ARGUMENTS]   open the window, or run a command such as `inspect DATA`
python start.py test          run the tests

A Python that is too old for Rarefind must still be able to read this file.
"""

import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SYNCED = re.compile(r"(?i)dropbox|onedrive|icloud|google.?drive|nextcloud|owncloud")


def versions() -> list:
    """The Pythons for which every library has a wheel, the newest first."""
    intel_mac = sys.platform == "darwin" and platform.machine() == "x86_64"
    return ["3.12", "3.11"] if intel_mac else ["3.14", "3.13", "3.12", "3.11"]


def suits() -> bool:
    return (
        f"{sys.version_info[0]}.{sys.version_info[1]}" in versions()
        and sysconfig.get_platform() not in ("win32", "win-arm64")
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
    )


def what_to_get() -> str:
    which = {
        "win32": "its “Windows installer (64-bit)”, even on an ARM computer",
        "darwin": "its macOS installer",
    }.get(sys.platform, "it from your system's packages, or")
    # 3.12.10 was the last 3.12 to have an installer.
    version = "3.12.10" if versions()[0] == "3.12" else versions()[0]
    return (
        f"Rarefind's libraries are not made for this Python ({platform.python_version()}, "
        f"{sysconfig.get_platform()}). You need Python {version}, which can be installed beside "
        f"it. Get {which} from https://www.python.org/downloads/ and run this again."
    )


def environment() -> Path:
    """Sync programs break environments. On Windows and a Mac, any folder may be synced unseen."""
    if sys.platform in ("win32", "darwin") or SYNCED.search(str(ROOT)):
        return Path.home() / ".rarefind" / "environment"
    return ROOT / ".venv"


def runs(python: list, code: str = "import start; raise SystemExit(not start.suits())") -> bool:
    command = [*python, "-E", "-c", code]  # -E, since PYTHONPATH may name another Rarefind
    try:
        return not subprocess.run(command, cwd=ROOT, capture_output=True).returncode
    except OSError:
        return False


def suitable_python() -> list:
    others = [["py", f"-{v}"] if os.name == "nt" else [f"python{v}"] for v in versions()]
    return next(filter(runs, others), None) or sys.exit(what_to_get())


def install(folder: Path, python: str, extras: str) -> None:
    print(f"Installing Rarefind in {folder}. This takes a few minutes, once.", file=sys.stderr)
    unfinished = folder / "unfinished"
    if unfinished.exists() or not runs([python]):
        venv.create(folder, clear=True, symlinks=os.name != "nt")
        unfinished.touch()
    # The outer pip does the work, because some systems ship venv without a pip for it.
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--prefer-binary"]
    if subprocess.call([*pip, "pip", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed for the reason above. Put that right and run this again.")
    unfinished.unlink(missing_ok=True)
    for ahead in ("compileall -q app", "rarefind.experiments.warm_up"):
        subprocess.call([python, "-m", *ahead.split()], cwd=ROOT)


def main(words: list) -> int:
    folder, extras = environment(), "[test]" if words[:1] == ["test"] else ""
    python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    stamp = folder / f"installed{extras}"
    wanted = os.fsencode(f"{ROOT}\n") + (ROOT / "pyproject.toml").read_bytes()
    # One environment may have served another copy of Rarefind since the stamp was written.
    is_ours = "import os, rarefind as r; assert os.path.samefile(r.__path__[0], 'app/rarefind')"
    if not (stamp.exists() and stamp.read_bytes() == wanted and runs([python], is_ours)):
        if not suits():
            return subprocess.call([*suitable_python(), __file__, *words])
        install(folder, python, extras)
        stamp.write_bytes(wanted)
    if not extras:
        return subprocess.call([python, "-m", "rarefind", *words])
    one_file = any(".py" in word for word in words)  # starts sooner in a single process
    cores = [] if one_file else ["-n", "logical", "--maxprocesses", "4", "--dist", "worksteal"]
    return subprocess.call([python, "-m", "pytest", *cores, *words[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
