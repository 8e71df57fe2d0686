"""What only the installed copy of Rarefind needs. The installer puts this beside `rarefind`."""

import os
import sys
from pathlib import Path

_OF_OTHER_PYTHONS = ("PYTHON", "PYQTGRAPH_", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH")


def run() -> int:
    """`python -I` hides another Python's settings from this process; this does so for workers."""
    for name in [name for name in os.environ if name.startswith(_OF_OTHER_PYTHONS)]:
        del os.environ[name]
    os.environ["PYTHONNOUSERSITE"] = "1"
    # Not pythonw: whatever a worker starts shares its hidden console, and so opens none.
    sys.executable = str(Path(sys.prefix, "python.exe"))

    from rarefind.cli.main import main

    return main()
