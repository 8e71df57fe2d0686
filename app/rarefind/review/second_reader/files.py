"""The two files that travel: the sample, and the answers to it.

A sample is a JSONL corpus, so it opens as any texts do. Each document is one passage, with the
offset of the word in question, and the first also holds the request.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.files import ANSWERS_SUFFIX, replacing
from rarefind.data.corpus import Corpus

_REQUEST, _MARKED = "request to a second reader", "word in question"
_LARGEST_ANSWERS = 16 << 20  # bytes


@dataclass(frozen=True)
class Request:
    sample: str  # random: it ties the answers to the project that drew it
    label: str
    sender: str
    instructions: str
    fields: dict[str, tuple[str, ...]]  # the categories of each


@dataclass(frozen=True)
class Passage:
    citation: str
    text: str
    marked: int


@dataclass(frozen=True)
class Verdict:
    is_find: bool
    values: dict[str, str]  # by field
    note: str = ""


@dataclass(frozen=True)
class Answers:
    sample: str
    reader: str
    serial: str  # of their first decision: it tells namesakes apart, and outlasts a change of name
    when: str  # ISO 8601, UTC
    verdicts: tuple[Verdict | None, ...]  # for each passage; None where they have not said


def write_sample(path: Path, request: Request, passages: Sequence[Passage]) -> None:
    lines = []
    for number, each in enumerate(passages, 1):
        record = {"id": f"{request.sample}-{number}", "text": each.text, "title": each.citation}
        record[_MARKED] = str(each.marked)
        if number == 1:
            record[_REQUEST] = msgspec.json.encode(request).decode()
        lines.append(msgspec.json.encode(record) + b"\n")
    with replacing(path) as draft:
        draft.write_bytes(b"".join(lines))


def is_sample(data: object) -> bool:
    """Not if it was opened along with other texts."""
    if not isinstance(data, Corpus) or _REQUEST not in data.fields:
        return False
    return len(data.files) == 1 and bool(data.fields[_REQUEST][0])


def read_sample(corpus: Corpus) -> tuple[Request, np.ndarray]:
    """The request, and the token in question in each passage."""
    try:
        request = msgspec.json.decode(corpus.fields[_REQUEST][0], type=Request)
        offsets = corpus.text_bounds[:-1] + np.array(corpus.fields[_MARKED], np.int64)
        starts = corpus.token_at(offsets)
        if not np.array_equal(corpus.document_of(starts), np.arange(len(corpus))):
            raise ValueError("a marked word lies outside its passage")
    except (ValueError, KeyError, OverflowError) as error:
        name = corpus.files[0].name
        raise UserError(f"{name} is damaged ({error}). Ask for it to be sent again.") from error
    return request, starts


def write_answers(path: Path, answers: Answers) -> None:
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.encode(answers))


def read_answers(path: Path) -> Answers:
    try:
        with path.open("rb") as stream:
            return msgspec.json.decode(stream.read(_LARGEST_ANSWERS), type=Answers)
    except OSError as error:
        raise UserError(f"{path.name} could not be read: {error.strerror or error}.") from error
    except (ValueError, RecursionError) as error:
        raise UserError(
            f"{path.name} holds no answers, or is damaged. Ask your colleague to open the sample, "
            f"click “Save the answers”, and send you the {ANSWERS_SUFFIX} file."
        ) from error
