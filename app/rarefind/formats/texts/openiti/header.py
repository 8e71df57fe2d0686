"""What a book's name and its #META# lines say about it."""

import re

# Under each of the names that OpenITI's source libraries give them, in lower case.
_KEYS = {
    "original author": ("authorname", "author", "المؤلف"),
    "original title": ("booktitle", "title", "الكتاب"),
    "editor": ("ededitor", "editor", "المحقق"),
    "edition": ("ednumber", "edition", "الطبعة"),
    "place of publication": ("edplace",),
    "publisher": ("edpublisher", "publisher", "الناشر"),
    "year of publication": ("edyear",),
}
_LINE = re.compile(r"#META#[ \t]*(?:\d+\.)?(\w+)[ \t]*::?([^\r\n]*)")
_NO_VALUE = ("", "NODATA", "NOTGIVEN", "NOCODE")


def fields(name: str, header: str) -> dict[str, str]:
    stated: dict[str, str] = {}
    for key, line in _LINE.findall(header):
        # Where there are several values, the first is the edition's own.
        if (value := " ".join(line.split("::")[0].split()).rstrip(" .،,")) not in _NO_VALUE:
            stated.setdefault(key.lower(), value)
    found = {
        field: next((stated[key] for key in keys if key in stated), "")
        for field, keys in _KEYS.items()
    }
    if found["edition"] and not found["edition"].isdecimal():  # it is an ordinal, such as "first"
        found["edition"] = f"edition {found['edition']}"
    return _named(name) | found


def _named(name: str) -> dict[str, str]:
    """From a name such as 0279Baladhuri.FutuhBuldan.Shamela0012221-ara1."""
    name = name.rpartition("/")[2]
    uri = re.match(r"([0-9]{4})(\w+)\.(\w+)\.", name)
    if not uri:
        return {"title": name.partition(".")[0]}
    author, title = (re.sub("(?<=[a-z])(?=[A-Z])", " ", words) for words in uri.group(2, 3))
    return {
        "title": f"{author}, {title}",
        "author": author,
        "book": uri[0][:-1],
        "author died (AH)": uri[1],
    }
