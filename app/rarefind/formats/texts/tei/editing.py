"""Reduces a transcription to one reading: the author's last, without the editor's words."""

import re

from lxml import etree

from rarefind.formats.texts.common.xml import Element, any_namespace, local_name
from rarefind.formats.texts.tei.breaks import BLOCKS, NO_BREAK, WORD_BREAK, ends_in_hyphen, surround

PLACE_MARKS = any_namespace("pb cb milestone")

_UNREAD = any_namespace(
    "teiHeader facsimile standOff figDesc desc fw index listApp witDetail wit interp interpGrp "
    "spanGrp binaryObject"
)
_REGISTERS = any_namespace("listPerson listPlace listOrg")
_EDITED = any_namespace("corr reg expan ex")
_PARAGRAPHS = [*BLOCKS, *any_namespace("lg sp")]
_EDITORIAL = re.compile("edit|comment|crit|app|transcr", re.IGNORECASE)  # in a note's type
_WHOLE_WORDS = re.compile("word|line|page|para|lea[fv]|col|chap|sec|span", re.IGNORECASE)


def remove_unread(tei: Element) -> None:
    # Beside a text, `sourceDoc` has the same words again, as they lie on the page.
    twice = [] if tei.find("{*}text") is None else ["{*}sourceDoc"]
    etree.strip_elements(tei, *_UNREAD, *twice, with_tail=False)
    for back in tei.findall(".//{*}back"):  # in the body, such a list may be the work itself
        etree.strip_elements(back, *_REGISTERS, with_tail=False)


def choose_readings(tei: Element) -> None:
    for element in list(tei.iter(any_namespace("choice app subst del gap g"))):
        name = local_name(element)
        if name == "choice":
            edited = (child for child in element if next(child.iter(_EDITED), None) is not None)
            _keep_only(element, [*edited, *element][:1])
        elif name == "app":
            _keep_only(element, _main_reading(element))
        elif name == "subst":
            _keep_only(element, list(element))
        elif name == "del" and next(element.iterancestors("{*}restore"), None) is None:
            deleted = "".join(element.itertext())
            has_space = deleted.strip() and deleted != deleted.strip()
            has_line_break = next(element.iter("{*}lb"), None) is not None
            _empty(element, " " if has_space else WORD_BREAK if has_line_break else "")
        elif name == "gap":
            size = " ".join(element.get(key, "") for key in ("unit", "extent"))
            _empty(element, " " if _WHOLE_WORDS.search(size) else "")
        elif name == "g" and element.get("ref", "").startswith("char:EOL"):  # EEBO's hyphens
            _empty(element, NO_BREAK)


def _main_reading(app: Element) -> list[Element]:
    if app.get("from") or app.get("loc"):  # it stands apart, and the text has the reading itself
        return []
    paths = ("{*}lem", "{*}rdgGrp/{*}lem", "{*}rdg", "{*}rdgGrp/{*}rdg")
    return [reading for path in paths for reading in app.iterfind(path)][:1]


def _keep_only(element: Element, children: list[Element]) -> None:
    """White space between alternatives is layout."""
    element.text = (element.text or "").strip()
    element[:] = children
    for child in children:
        child.tail = child.tail if (child.tail or "").strip() else None


def _empty(element: Element, text: str) -> None:
    """A page that turns within it has still turned."""
    marks = list(element.iter(PLACE_MARKS))
    for mark in marks:
        mark.tail = None
    element.text = text
    element[:] = marks


def set_notes_apart(tei: Element) -> tuple[dict[Element, Element], int]:
    """The source's own notes follow their paragraph, and the editor's are left out.

    Gives each moved note with the place where it stood, and how many were left out.
    """
    moved, left_out, last_after = {}, 0, dict[Element, Element]()
    notes = list(tei.iter("{*}note"))
    within_words = _within_words(tei) if notes else {}
    previous, its_paragraphs = None, list[Element]()
    for note in notes:
        paragraphs = list(note.iterancestors(_PARAGRAPHS))
        in_sentence = bool(paragraphs or (note.tail or "").strip())
        paragraphs = within_words.get(note, paragraphs)
        if previous is not None and _continues(note, previous):
            paragraphs = its_paragraphs or [previous]
        if _is_editors(note, in_sentence):
            left_out += 1
            _empty(note, WORD_BREAK)
        elif (in_sentence or paragraphs) and note.get("place") != "inline":
            apart = etree.Element("p")
            apart.text = note.text
            apart.extend(list(note))
            note.text = WORD_BREAK
            if paragraphs:
                last_after.get(paragraphs[-1], paragraphs[-1]).addnext(apart)
                last_after[paragraphs[-1]] = apart
            else:
                tei.append(apart)
            moved[apart] = note
            previous, its_paragraphs = apart, paragraphs
        elif in_sentence:
            surround(note, " ")
        else:
            note.tag = "p"
            previous, its_paragraphs = note, []
    return moved, left_out


def _continues(note: Element, previous: Element) -> bool:
    """Whether it is the rest of a footnote that ran over the page."""
    opening = "".join(note.itertext()).lstrip()[:1]
    return bool(note.get("prev")) or (ends_in_hyphen(previous) and opening.islower())


def _within_words(tei: Element) -> dict[Element, list[Element]]:
    """Footnotes that part a word broken over a page, each with the paragraph that ends it."""
    kinds = [*_PARAGRAPHS, "{*}note"]
    outermost = (each for each in tei.iter(kinds) if next(each.iterancestors(kinds), None) is None)
    found, previous, waiting = {}, None, list[Element]()
    for element in outermost:
        if local_name(element) == "note":
            waiting.append(element)
            continue
        if waiting and previous is not None and ends_in_hyphen(previous):
            found.update({note: [element] for note in waiting})
        previous, waiting = element, []
    return found


def _is_editors(note: Element, in_sentence: bool) -> bool:
    """A note that interrupts a sentence, and has no place on the page, was not on the page."""
    who, kind = note.get("resp", ""), note.get("type", "")
    if "auth" in (who + kind).lower():
        return False
    return bool(who or _EDITORIAL.match(kind) or (in_sentence and not note.get("place")))
