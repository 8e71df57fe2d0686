"""Run by the installer, so that the first start has nothing to compile.

Importing compiles only the part of each library that Rarefind uses. Numba's code is made here too,
because it is for this computer's processor.
"""

import pkgutil
import runpy
from contextlib import suppress
from importlib import import_module

import rarefind

if __name__ == "__main__":
    for module in pkgutil.walk_packages(rarefind.__path__, "rarefind."):
        if not module.name.endswith(("__main__", ".warm_up")):
            with suppress(ModuleNotFoundError):  # it needs the add-on
                import_module(module.name)
    runpy.run_module("rarefind.experiments.warm_up", run_name="__main__")
