"""HIPE's TSV of names in historical texts: a token a line, below a row of column names."""

import re
from collections.abc import Iterator

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.token_text import TokenText

_FACT = re.compile(r"#\s*(?:\w+:)?(\w+)\s*=(.*)")
_KEPT_FACTS = ("date", "title", "author", "language", "newspaper", "document_type", "dataset")

Row = dict[str, str]


def read(file: InputFile) -> Iterator[Document]:
    sources = label_sources(file)
    source = file.options.labels_from or next(iter(sources), "")
    if source not in sources:
        raise file.error(1, f"no column of names is called “{source or 'NE-COARSE-LIT'}”.")
    file.note_labels_from(source, [name for name in sources if name != source])
    for number, (facts, rows) in enumerate(_documents(file), 1):
        text = TokenText()
        for row in rows:
            flags = row.get("MISC", "").split("|")
            gap = "\n" if "EndOfSentence" in flags else "" if "NoSpaceAfter" in flags else " "
            text.add_token(row["TOKEN"], row[source], gap)
        fields = file.fields(**{key: facts.get(key, "") for key in _KEPT_FACTS})
        # A column that was not annotated, or is hidden for a test, holds “_” and not “O”.
        is_labelled = any(row[source] != "_" for row in rows)
        yield text.document(
            facts.get("document_id") or f"{file.name}#{number}", fields, is_labelled
        )


def label_sources(file: InputFile) -> list[str]:
    return [name for name in lines_of(file.head().lstrip())[0].split() if name.startswith("NE-")]


def _documents(file: InputFile) -> Iterator[tuple[dict[str, str], list[Row]]]:
    """A document begins with a block of comments that gives its id, first or not."""
    names: list[str] = []
    facts, block, rows = dict[str, str](), dict[str, str](), list[Row]()
    for number, line in enumerate(lines_of(file.text()), 1):
        cells = line.rstrip("\t ").split("\t")
        if not line.strip() or cells == names:
            continue
        if not names:
            names = cells
            if names[0] != "TOKEN" or names != line.split():
                raise file.error(number, "the columns should be named, as in TOKEN NE-COARSE-LIT.")
        elif line[0] == "#" and len(cells) < len(names):  # a token may begin with it too
            if fact := _FACT.match(line):
                block[fact[1]] = fact[2].strip()
        elif len(cells) < len(names):
            raise file.error(number, f"a token's line should have {len(names)} columns, with tabs.")
        else:
            if "document_id" in block:
                if rows:
                    yield facts, rows
                facts, rows = block, []
            block = {}
            rows.append(dict(zip(names, cells, strict=False)))
    if rows:
        yield facts, rows
