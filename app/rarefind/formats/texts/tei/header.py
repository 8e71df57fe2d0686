"""What a TEI header says about the text and about the source from which it was made."""

import re
from collections.abc import Iterable
from itertools import islice

from rarefind.formats.texts.common.xml import Element, any_namespace, plain_text

_DESCRIPTIONS = ("biblStruct", "biblFull", "bibl")  # the most exact first
# These describe other works than the one in hand.
_OTHER_WORKS = any_namespace("series seriesStmt notesStmt note relatedItem")
_MINOR_TITLES = ("sub", "gmd", "alt", "short", "volume", "246")  # the last is MARC's variant title
_SENDERS = any_namespace("persName orgName name rs")
_DATED = ("when", "when-iso", "value")
_VOLUME, _ISSUE = ("volume", "vol"), ("issue", "number", "no")


def fields(tei: Element) -> dict[str, str]:
    title = tei.find("{*}teiHeader//{*}title")
    found = {
        "title": "" if title is None else plain_text(title).rstrip("."),
        "author": _names(tei.iterfind("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}author")),
        "date": _date(tei),
    }
    source = tei.find("{*}teiHeader/{*}fileDesc/{*}sourceDesc")
    if source is None:
        return found
    described = (each for name in _DESCRIPTIONS for each in source.iter(f"{{*}}{name}"))
    of_source = _manuscript(source) | next(map(_publication, described), {})
    found["author"] = found["author"] or of_source.get("original author", "") or _senders(tei)
    if found["title"] and found["title"] in of_source.get("source description", ""):
        of_source["citation"] = of_source.pop("source description")  # not a mere remark
    for name in ("title", "author"):
        if of_source.get(f"original {name}") == found[name]:
            del of_source[f"original {name}"]
    if of_source.get("year of publication") == found["date"][:4]:
        del of_source["year of publication"]
    return found | of_source


def _publication(description: Element) -> dict[str, str]:
    def parts(name: str) -> list[Element]:
        found = description.iter(f"{{*}}{name}")
        return [each for each in found if next(each.iterancestors(_OTHER_WORKS), None) is None]

    def first(name: str) -> str:
        return next(filter(None, map(_value, parts(name))), "")

    def numbered(units: tuple[str, ...]) -> str:
        marked = (*parts("biblScope"), *parts("idno"), *parts("title"))
        found = (each for each in marked if (each.get("unit") or each.get("type")) in units)
        return next((each.get("n") or each.get("from") or _value(each) for each in found), "")

    if len(description) == 0 and description.tag.endswith("bibl"):
        return {"source description": plain_text(description)}
    titles = [each for each in parts("title") if each.get("type") not in _MINOR_TITLES]
    is_part = parts("analytic") or any(each.get("level") == "a" for each in titles[:1])
    named = [*filter(None, map(_value, titles)), "", ""]
    year = re.search(r"\d{4}", " ".join(d.get("when") or plain_text(d) for d in parts("date")))
    return {
        "original title": named[0],
        "original author": _names(parts("author")),
        "published in": named[1] if is_part else "",
        "editor": _names(e for e in parts("editor") if e.get("role", "editor") == "editor"),
        "edition": first("edition"),
        "place of publication": first("pubPlace"),
        "publisher": first("publisher"),
        "year of publication": year[0] if year else "",
        "volume": numbered(_VOLUME),
        "issue": numbered(_ISSUE),
    }


def _manuscript(source: Element) -> dict[str, str]:
    """A printed book's description may name the copy that was used, which is cited as well."""
    identifier = source.find(".//{*}msIdentifier")
    if identifier is None:
        return {}
    holders = identifier.iterchildren(any_namespace("settlement institution repository collection"))
    kept = dict.fromkeys(map(_value, holders))
    marks = (each for each in identifier.iter("{*}idno") if len(each) == 0)
    shelfmarks = (_value(each) for each in marks if each.get("type", "shelfmark") == "shelfmark")
    return {"archive": ", ".join(filter(None, kept)), "shelfmark": next(shelfmarks, "")}


def _senders(tei: Element) -> str:
    sent = tei.iterfind("{*}teiHeader//{*}correspAction[@type='sent']")
    named = (each for action in sent for each in action.iterchildren(_SENDERS))
    return _names(each for each in named if each.get("type") != "place")


def _names(people: Iterable[Element]) -> str:
    def name(person: Element) -> str:
        parts = any_namespace("forename nameLink surname")
        in_order = [plain_text(each) for part in parts for each in person.iter(part)]
        return " ".join(in_order) if person.find(".//{*}surname") is not None else _value(person)

    return "; ".join(dict.fromkeys(filter(None, map(name, people))))


def _value(element: Element) -> str:
    """Without the punctuation that a library catalogue puts after it. An initial keeps its stop."""
    return re.sub(r"(?<=\w{3})\.$", "", plain_text(element).rstrip(" ,:;/"))


def _date(tei: Element) -> str:
    for name in any_namespace("correspAction sourceDesc front teiHeader"):
        for section in islice(tei.iter(name), 1):
            for date in islice(section.iter(any_namespace("date docDate")), 20):
                stated = next(filter(None, map(date.get, _DATED)), plain_text(date)).strip(" .[]")
                if re.fullmatch(r"\d{4}(-\d\d){0,2}(T.*)?", stated):
                    return stated[:10]
    return ""
