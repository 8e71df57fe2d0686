"""Arrow looks once for pandas, and importing that takes longer than reading most tables."""

import sys


class _WithoutPandas:
    def find_spec(self, name: str, *_: object) -> None:
        if name == "pandas":
            raise ImportError(name)


def start_arrow() -> None:
    """For workers only: a caller's own process may want Arrow to know pandas."""
    import pyarrow

    finder = _WithoutPandas()
    sys.meta_path.insert(0, finder)
    try:
        pyarrow.array([])
    finally:
        sys.meta_path.remove(finder)
