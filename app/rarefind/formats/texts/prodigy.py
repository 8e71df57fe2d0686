"""Prodigy's JSONL: a line is a question, and only its answer makes a label of it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rarefind.formats.texts.common.records import LABEL_KEYS, Numbered, is_ours

_ANSWERS = ("accept", "reject", "ignore")
_ONE_SPAN_VIEWS = ("ner", "spans")  # ask about one span, and say nothing of the rest of the text


def answered(records: Numbered) -> Numbered:
    """One record for all that an annotator said of a text. Other records stay as they are."""
    others, by_text = [], defaultdict(list)
    for number, record in records:
        if _is_question(record):
            text = record["text"] if "_input_hash" in record else number
            by_text[text, str(record.get("id")), _annotator(record)].append((number, record))
        else:
            others.append((number, record))
    asked = (item for lines in by_text.values() for _, q in lines for item, _ in _proposals(q))
    names = {str(item.get("label") if isinstance(item, dict) else item) for item in asked}
    merged = [
        (lines[0][0], _record([question for _, question in lines], len(names) == 1))
        for lines in by_text.values()
    ]
    return sorted(others + merged, key=lambda pair: pair[0])


def _is_question(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and record.get("answer") in _ANSWERS
        and isinstance(record.get("text"), str)
        and not is_ours(record)
    )


def _annotator(question: dict[str, Any]) -> str:
    return str(question.get("_annotator_id") or question.get("_session_id") or "")


def _proposals(question: dict[str, Any]) -> Iterator[tuple[Any, Any]]:
    """Its spans, or else its classes, each with its answer."""
    items: Any = next(filter(None, map(question.get, ("accept", "spans", *LABEL_KEYS))), [])
    if question.get("_view_id") == "classification":  # any spans are only highlights
        items = question.get("label") or []
    answer = question["answer"]
    for item in items if isinstance(items, list) else [items]:
        has_own = answer == "accept" and isinstance(item, dict)
        yield item, item.get("answer", answer) if has_own else answer


def _record(questions: list[dict[str, Any]], is_one_label: bool) -> dict[str, Any]:
    """A rejection makes a negative example only where it cannot be one of another label."""
    record = {key: value for key, value in questions[0].items() if key not in LABEL_KEYS}
    accepted, judged, is_read = [], [], False
    for question in questions:
        view = str(question.get("_view_id"))
        is_read |= question["answer"] == "accept" and view not in _ONE_SPAN_VIEWS
        is_yes_or_no = view in ("None", "classification", *_ONE_SPAN_VIEWS)
        for item, answer in _proposals(question):
            if answer == "accept":
                accepted.append(item)
            if answer == "accept" or (answer == "reject" and is_one_label and is_yes_or_no):
                if isinstance(item, dict) and "start" in item:
                    judged.append([item["start"], item.get("end")])
                elif not isinstance(item, list):
                    is_read = True
    if annotator := _annotator(questions[0]):
        record["annotator"] = annotator
    return record | {"label": accepted} | ({} if is_read else {"checked": judged})
