"""CoNLL-U, the format of Universal Dependencies: its words, and any names that it tags.

The conllu library takes a line with columns missing, and cannot say in which line a fault is.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rarefind.data.document import Document
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.texts.common.token_text import TAG, TokenText

_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")


@dataclass
class _Token:
    """As it is written: Spanish “del” is one token, and two words."""

    form: str
    values: dict[str, str]  # by column, and by key of MISC
    last_word: int


@dataclass
class _Sentence:
    comments: dict[str, str] = field(default_factory=dict)
    tokens: list[_Token] = field(default_factory=list)


def read(file: InputFile) -> Iterator[Document]:
    """Where the file marks no documents, each sentence is one."""
    sentences = list(_sentences(file))
    sources = _tagged(sentences)
    source = file.options.labels_from or next(iter(sources), None)
    if source and not any(source in t.values for each in sentences for t in each.tokens):
        raise file.error(1, f"no word has a “{source}” to take the labels from.")
    if source and len(sources) > 1:
        file.note_labels_from(source, [name for name in sources if name != source])
    documents: list[list[_Sentence]] = []
    by_sentence = not any("newdoc" in each.comments for each in sentences)
    for sentence in sentences:
        if by_sentence or not documents or "newdoc" in sentence.comments:
            documents.append([])
        documents[-1].append(sentence)
    for number, members in enumerate(documents, 1):
        text = TokenText()
        for sentence in members:
            for token in sentence.tokens:
                gap = "" if token.values.get("SpaceAfter") == "No" else " "
                text.add_token(token.form, token.values.get(source or "", "O"), gap)
            text.end_sentence()
        name = members[0].comments.get("newdoc") or f"{file.name}#{number}"
        yield text.document(name, file.fields(), is_labelled=bool(source))


def label_sources(file: InputFile) -> list[str]:
    return [*_tagged(list(_sentences(file))), "UPOS", "XPOS", "DEPREL"]


def _sentences(file: InputFile) -> Iterator[_Sentence]:
    columns, sentence = list(_COLUMNS), _Sentence()
    for number, line in enumerate([*lines_of(file.text()), ""], 1):
        if not line.strip():
            if sentence.tokens:
                yield sentence
                sentence = _Sentence()
        elif line[0] == "#":
            key, _, value = (part.strip() for part in line[1:].partition("="))
            sentence.comments["newdoc" if key.startswith("newdoc") else key] = value
            if key == "global.columns":  # CoNLL-U Plus
                columns = value.split()
        else:
            cells = line.rstrip("\t ").split("\t")
            values = dict(zip(columns, cells, strict=False))
            place = _ID.fullmatch(values.get("ID", str(len(sentence.tokens) + 1)))
            if len(cells) < len(columns) or not place or "FORM" not in values:
                raise file.error(
                    number,
                    f"a word's line should be a number, the word and more: {len(columns)} columns "
                    "with tabs between them.",
                )
            if place[2] != ".":  # which is a word that is understood, and not written
                _add_word(sentence.tokens, values, int(place[1]), int(place[3] or place[1]))


def _add_word(tokens: list[_Token], values: dict[str, str], first: int, last: int) -> None:
    form = values.pop("FORM")
    values |= dict(part.partition("=")[::2] for part in values.get("MISC", "").split("|"))
    values = {key: value for key, value in values.items() if value not in ("", "_")}
    if not tokens or first > tokens[-1].last_word:
        tokens.append(_Token(form, values, last))
        return
    # A part of the token before, which takes the first tag that one of its parts has.
    whole = tokens[-1].values
    whole |= {k: v for k, v in values.items() if whole.get(k, "O") == "O" and k != "SpaceAfter"}


def _tagged(sentences: list[_Sentence]) -> list[str]:
    """The keys and columns that hold nothing but tags such as B-PER, the fullest first."""
    counts, others = Counter[str](), {"LEMMA", "XPOS"}
    for token in (token for sentence in sentences for token in sentence.tokens):
        for key, value in token.values.items():
            if not TAG.fullmatch(value):
                others.add(key)
            elif value != "O":
                counts[key] += 1
    return [key for key, _ in counts.most_common() if key not in others]
