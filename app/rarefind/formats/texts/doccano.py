"""doccano's JSONL, which looks like ours but has a browser's offsets: an emoji counts twice."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rarefind.formats.texts.common.records import LABEL_KEYS, is_ours
from rarefind.formats.texts.common.running_text import utf16_starts

_OWN_KEYS = ("Comments", "annotation_approver", "comment_count")


def recount(records: Sequence[Any]) -> bool:
    """Change doccano's offsets to code points, in place. Whether any changed.

    Labels that were imported into doccano keep their count, and some versions leave no mark but a
    numbered id. So where the spans begin and end with words in only one count, that one is right.
    """
    changes, is_marked, narrow_misfits, wide_misfits = [], False, 0, 0
    for record in records:
        if not isinstance(record, dict) or is_ours(record):
            continue
        text = record.get("text", record.get("data"))
        if not isinstance(text, str) or text.isascii() or max(text) <= "\uffff":
            continue
        spans = _spans(record)
        marked = any(key in record for key in _OWN_KEYS) or any(k[0] for _, k in spans)
        if marked or isinstance(record.get("id"), int):
            is_marked, starts = is_marked or marked, utf16_starts(text)
            for span, keys in spans:
                narrow = [span[key] for key in keys]
                wide = [int(starts.searchsorted(n)) if 0 <= n < 2**31 else n for n in narrow]
                narrow_misfits += _cuts_a_word(text, *narrow)
                wide_misfits += _cuts_a_word(text, *wide)
                changes += [(span, k, n) for k, n in zip(keys, wide, strict=True) if n != span[k]]
    if not (wide_misfits <= narrow_misfits if is_marked else 2 * wide_misfits < narrow_misfits):
        return False
    for span, key, offset in changes:
        span[key] = offset
    return bool(changes)


def by_annotator(record: Any) -> list[Any]:
    """Early versions put everybody's labels in one list, each with its user."""
    given = record.get("annotations") if isinstance(record, dict) else None
    if not isinstance(given, list) or not all(isinstance(a, dict) and "user" in a for a in given):
        return [record]
    copies = defaultdict(list)
    for each in given:
        copies[str(each["user"])].append(each)
    signed = ({"annotations": own, "annotator": u, "annotation_id": u} for u, own in copies.items())
    return [record | each for each in signed] or [record]


def _spans(record: dict[str, Any]) -> list[tuple[Any, tuple[Any, Any]]]:
    """Each span, with the keys of its start and end."""
    found: list[tuple[Any, tuple[Any, Any]]] = []
    for spans in (record[key] for key in LABEL_KEYS if isinstance(record.get(key), list)):
        for span in spans:
            if isinstance(span, list) and len(span) > 2:
                found.append((span, (0, 1)))
            elif isinstance(span, dict) and {"start_offset", "end_offset"} <= span.keys():
                found.append((span, ("start_offset", "end_offset")))
    return [(span, keys) for span, keys in found if all(isinstance(span[k], int) for k in keys)]


def _cuts_a_word(text: str, start: int, end: int) -> bool:
    quoted = text[start:end]
    if len(quoted) != end - start or quoted != quoted.strip():
        return True
    return any(0 < at < len(text) and text[at - 1 : at + 1].isalnum() for at in (start, end))
