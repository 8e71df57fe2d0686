"""Bytes to text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rarefind.core.errors import UserError

SAMPLE_BYTES = 4 << 20
# Few candidates, since a short table says little about its language.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "koi8-r"),
    *("mac-roman", "cp850"),  # Excel still saves “CSV (Macintosh)” and “CSV (MS-DOS)”
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)
# Below this no language fits, as when UTF-8 has a damaged byte. Decoding then names the place.
LEAST_CONFIDENCE = 0.0005
# These are alike in every encoding, and a table's many would drown the few lines that tell.
_ASCII_LINES = re.compile(rb"\n[ -~\t\r\n]*\n")


def encoding_of(data: bytes) -> str:
    import chardet

    sample = _ASCII_LINES.sub(b"\n", data[:SAMPLE_BYTES])
    found = chardet.detect(
        sample, max_bytes=SAMPLE_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    fits = found["confidence"] >= LEAST_CONFIDENCE
    return ((fits and found["encoding"]) or "ascii").replace("ascii", "utf-8")


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    with decoding(name):
        return data.decode(encoding or encoding_of(data)).removeprefix("\ufeff")


@contextmanager
def decoding(name: str) -> Iterator[None]:
    """Explains what goes wrong while the named file is decoded."""
    try:
        yield
    except UnicodeDecodeError as error:
        before = error.object[max(error.start - 80, 0) : error.start].decode("utf-8", "ignore")
        words = " ".join(before.split()) if error.encoding == "utf-8" else ""
        place = f"after “{words}”" if words else f"({error.reason})"
        raise UserError(
            f"{name} is not text in the encoding tried: a byte is not {error.encoding} {place}. "
            "Retype that place, choose its encoding (--encoding), or save it as UTF-8."
        ) from error
    except UnicodeError as error:
        raise UserError(
            f"{name} is not text in the encoding tried ({error}). "
            "Choose its encoding (--encoding), or save it as UTF-8."
        ) from error
    except LookupError as error:
        if type(error) is not LookupError:
            raise
        raise UserError(f"{name}: {error}. Try one of {', '.join(ENCODINGS)}.") from error
