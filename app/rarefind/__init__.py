"""Find and classify rare things. The names below are the Python API."""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

# Imported on first use, so that the command line and the workers start at once.
_HOMES = {
    "api": (
        "apply",
        "compare",
        "load",
        "load_model",
        "load_recipe",
        "run",
        "save_recipe",
        "stream",
        "train",
    ),
    "api.comparing": ("ComparedResults",),
    "api.results": ("Results",),
    "api.saved_model": ("SavedModel",),
    "core.errors": ("UserError",),
    "data.source": ("ReadOptions", "Source", "SpeechOptions"),
    "experiments.recipe": ("Recipe", "TableOptions"),
    "tables.estimators.auto": ("AutoClassifier",),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"rarefind.{home}"), name)
    raise AttributeError(f"module 'rarefind' has no attribute {name!r}")
