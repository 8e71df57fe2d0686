"""`add` or `remove` the folder of the `rarefind` command in the user's PATH.

NSIS cannot do this safely: it cuts strings at 1,024 characters.
"""

import sys
import winreg
from pathlib import Path

FOLDER = Path(sys.prefix, "bin")


def main(action: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        entries = [entry for entry in path.split(";") if Path(entry) != FOLDER] if path else []
        if action == "add":
            entries.append(str(FOLDER))
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries))


if __name__ == "__main__":
    main(sys.argv[1])
