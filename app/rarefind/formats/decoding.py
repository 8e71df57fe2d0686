"""Bytes to text."""

from collections.abc import Iterator
from contextlib import contextmanager

from rarefind.core.errors import UserError

SAMPLE_BYTES = 4 << 20
# Few candidates, since a short table says little about its language.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1255", "cp1256"),
)


def encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=SAMPLE_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    return (found["encoding"] or "ascii").replace("ascii", "utf-8")


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    with decoding(name):
        return data.decode(encoding or encoding_of(data)).removeprefix("\ufeff")


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Explains what goes wrong while the named file is decoded."""
    try:
        yield
    except UnicodeError as error:
        raise UserError(
            f"{name} is not text in the encoding tried ({error}). "
            "Choose its encoding (--encoding), or save it as UTF-8."
        ) from error
    except LookupError as error:
        if type(error) is not LookupError:
            raise
        raise UserError(f"{name}: {error}. Try one of {', '.join(ENCODINGS)}.") from error
