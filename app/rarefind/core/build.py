"""Which code is running, told from its contents. The version number changes too seldom for that."""

import hashlib
import sys
from functools import cache
from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# Everything that can have a part in a cached value.
COMPUTING = (
    *("core", "data", "formats", "evaluation"),
    *("tables", "text", "speech", "experiments", "review"),
)
# Not the add-on's, which may arrive between the start of the window and that of a worker.
LIBRARIES = (
    *("chardet", "lxml", "msgspec", "pandas", "praat-parselmouth", "pyarrow", "python-calamine"),
    *("pypdfium2", "pyreadstat", "soundfile", "numba", "numpy", "scikit-learn", "scipy"),
)


@cache
def code_hash(parts: tuple[str, ...] = COMPUTING) -> str:
    """Of these packages or files, Python and the libraries; alike wherever they are installed."""
    files = (file for part in parts for file in _modules(PACKAGE / part))
    digest = hashlib.sha256(repr((sys.version_info[:2], _library_versions())).encode())
    for name, file in sorted((file.relative_to(PACKAGE).as_posix(), file) for file in files):
        digest.update(name.encode() + file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _modules(place: Path) -> list[Path]:
    return list(place.rglob("[!.]*.py")) if place.is_dir() else [place]


@cache
def _library_versions() -> list[list[str]]:
    return [[each.version for each in metadata.distributions(name=name)][:1] for name in LIBRARIES]
