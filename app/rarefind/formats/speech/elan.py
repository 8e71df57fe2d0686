"""ELAN's annotation files (EAF 2 and 3).

Read here, since pympi gives each part of a subdivided annotation the whole of its parent's time.
ELAN itself draws such parts evenly spaced, but sound must not be measured at made-up times, so
labels with no time between them are joined.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import ReadOptions
from rarefind.formats.entries import list_entries
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.xml import Element, read_xml

MAX_BYTES = 100 << 20
_MILLISECONDS = re.compile(r"-?[0-9]{1,12}")

Slots = tuple[str, str]  # the time slots at which an annotation starts and ends


def read_elan(path: Path) -> Annotation:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path.name} is larger than an ELAN file may be ({MAX_BYTES >> 20} MB).")
    root = read_xml(InputFile(list_entries([str(path)])[0], "elan", ReadOptions()))
    try:
        return _annotation(root)
    except ValueError as error:
        raise UserError(
            f"{path.name} cannot be read as an ELAN file: {error}. Save it again from ELAN."
        ) from error


def _annotation(root: Element) -> Annotation:
    if root is None or root.tag != "ANNOTATION_DOCUMENT":
        raise ValueError("it is some other kind of XML")
    if root.xpath("HEADER[@TIME_UNITS != 'milliseconds']"):
        raise ValueError("its times are in video frames, not milliseconds")
    times = {
        slot.get("TIME_SLOT_ID", ""): _seconds(value)
        for slot in root.iterfind("TIME_ORDER/TIME_SLOT")
        if (value := slot.get("TIME_VALUE"))
    }
    elements = {tier.get("TIER_ID", ""): tier for tier in root.iterfind("TIER")}
    if len(elements) < len(root.findall("TIER")):
        raise ValueError("two tiers have one name")
    parents = {name: tier.get("PARENT_REF", "") for name, tier in elements.items()}
    try:
        parents_first = list(
            TopologicalSorter({n: [p] if p else [] for n, p in parents.items()}).static_order()
        )
    except CycleError as error:
        raise ValueError("a tier depends on itself") from error

    places: dict[str, tuple[Slots, int]] = {}
    speakers, members, faults = dict[str, str](), {}, list[str]()
    for name in filter(elements.__contains__, parents_first):
        own = elements[name].get("PARTICIPANT", "").strip()
        speakers[name] = own or speakers.get(parents[name], "")
        labels = _labels(elements[name], places, times)
        members[name] = _timed(name, labels, times, faults)
    span = 0.0, max((end for marks in members.values() for _, end, _ in marks), default=0.0)
    tiers = []
    for name in elements:
        starts, ends, texts = tuple(zip(*members[name], strict=True)) or ((), (), ())
        points = bool(starts) and starts == ends
        tiers.append(Tier(name, points, span, starts, ends, texts, speaker=speakers[name]))
    return Annotation(span, tuple(tiers), tuple(_media(root)), tuple(faults))


def _seconds(milliseconds: str) -> float:
    if not _MILLISECONDS.fullmatch(milliseconds.strip()):
        raise ValueError(f"“{milliseconds[:30]}” is not a time")
    return int(milliseconds) / 1000


def _media(root: Element) -> Iterator[tuple[str, float]]:
    for media in root.iterfind("HEADER/MEDIA_DESCRIPTOR"):
        address = media.get("RELATIVE_MEDIA_URL") or media.get("MEDIA_URL", "")
        yield unquote(address).replace("\\", "/"), _seconds(media.get("TIME_ORIGIN") or "0")


def _labels(
    tier: Element, places: dict[str, tuple[Slots, int]], times: dict[str, float]
) -> dict[Slots, list[str]]:
    """`places` gains each annotation's slots, and its rank among the tier's annotations."""
    ranked, found = [], defaultdict(list)
    annotations = _in_sequence(tier.findall("ANNOTATION/*"))
    own = [(each.get("TIME_SLOT_REF1", ""), each.get("TIME_SLOT_REF2", "")) for each in annotations]
    runs = _runs(own, times)
    for order, each in enumerate(annotations):
        if (parent := each.get("ANNOTATION_REF")) is None:
            slots, rank = runs.get(own[order], (own[order], 0))
        elif parent in places:
            slots, rank = places[parent]
        else:
            raise ValueError(f"the annotation “{parent[:30]}” is referred to, but missing")
        ranked.append((rank, order, slots, each))
    for rank, (_, _, slots, each) in enumerate(sorted(ranked)):
        places[each.get("ANNOTATION_ID", "")] = slots, rank
        found[slots].append(each.findtext("ANNOTATION_VALUE") or "")
    return found


def _runs(annotations: list[Slots], times: dict[str, float]) -> dict[Slots, tuple[Slots, int]]:
    """For each, the run from one slot with a time to the next, and its rank in that run."""
    untimed = {start: end for start, end in annotations if start not in times}
    runs: dict[Slots, tuple[Slots, int]] = {}
    for run in ([slots] for slots in annotations if slots[0] in times):
        while (end := run[-1][1]) in untimed:
            run.append((end, untimed.pop(end)))
        runs |= {slots: ((run[0][0], end), rank) for rank, slots in enumerate(run)}
    return runs


def _in_sequence(annotations: list[Element]) -> list[Element]:
    """The parts of a subdivision may be written in any order. Each names the one before it."""
    following = defaultdict(list)
    for each in annotations:
        following[each.get("PREVIOUS_ANNOTATION") or None].append(each)
    sequence = following.pop(None, [])
    for each in sequence:  # which grows meanwhile
        sequence += following.pop(each.get("ANNOTATION_ID"), [])
    return sequence + [each for rest in following.values() for each in rest]


def _timed(
    name: str, labels: dict[Slots, list[str]], times: dict[str, float], faults: list[str]
) -> list[tuple[float, float, str]]:
    marks = sorted(
        (times[start], times[end], filled)
        for (start, end), texts in labels.items()
        if start in times and end in times and 0 <= times[start] <= times[end]
        if (filled := list(filter(str.strip, texts)))
    )
    kept: list[tuple[float, float, list[str]]] = []
    if all(start == end for start, end, _ in marks):  # points, converted from Praat
        for time, alike in groupby(marks, lambda mark: mark[0]):
            kept.append((time, time, [text for *_, texts in alike for text in texts]))
    else:
        for mark in marks:
            if (kept[-1][1] if kept else 0) <= mark[0] < mark[1]:
                kept.append(mark)
    if joined := sum(len(texts) for *_, texts in kept if len(texts) > 1):
        faults.append(f"{joined:,} labels of “{name}” have no times of their own, so are joined")
    given = sum(bool(text.strip()) for texts in labels.values() for text in texts)
    if lost := given - sum(len(texts) for *_, texts in kept):
        faults.append(f"{lost:,} labels of “{name}” have no length or overlap, so are left out")
    return [(start, end, " ".join(texts)) for start, end, texts in kept]
