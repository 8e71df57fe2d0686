import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.document import Span
from rarefind.data.labels import source_labels
from rarefind.data.source import Source
from rarefind.formats.writing import write_tagged_copies
from tests.formats.contents import checked_text, quotes, texts

NAME = "0300IbnFulan.KitabTajriba.Test001-ara1"
BOOK = (
    "######OpenITI#\n#META# 020.BookTITLE :: تجربة\n#META#Header#End#\n"
    "### | باب الأول\n"
    "# \u202a@ISB@\u202c حدثنا زيد ms12 عن\n"
    "~~عمرو@ISE@ قال نعم PageV01P005\n"
    "### $BIO_MAN$ بكر %~% شعر\n"
    "# @ISB@أخبرنا سعد@ISE@ أنه @Auto_ISB@ جاء @Auto_ISE@ PageV02P007\n"
)
TEXT = "باب الأول\nحدثنا زيد عن عمرو قال نعم\nبكر شعر\nأخبرنا سعد أنه جاء"
TAGS = r"@\w+@"


def locations(*ranges, book="Test_001"):
    record = {"text": book, "taggedSections": ranges}
    return json.dumps(record) + '\n{"text":"","taggedSections":[],"fullURI":""}'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_spans_and_pages(parse, line_end):
    corpus = parse(NAME, BOOK.replace("\n", line_end))
    assert texts(corpus) == [TEXT] == checked_text(corpus)
    assert quotes(corpus) == [("حدثنا زيد عن عمرو", "isnad"), ("أخبرنا سعد", "isnad")]
    assert corpus.where(12) == "Ibn Fulan, Kitab Tajriba, vol. 1, p. 5"
    assert corpus.citation(12) == "Ibn Fulan, تجربة, vol. 1, p. 5"
    assert corpus.place(TEXT.index("بكر")) == "vol. 2, p. 7"


@given(st.lists(st.tuples(st.integers(BOOK.index("### |"), len(BOOK)), st.booleans()), max_size=5))
def test_tags_leave_no_trace_wherever_they_stand(parse, tags):
    bare = tagged = re.sub(f"{TAGS}|[\u202a\u202c]", "", BOOK)
    for offset, opens in sorted(tags, reverse=True):
        at = min(offset, len(bare))
        tagged = tagged[:at] + ("\u202a@ISB@\u202c" if opens else "@Isnad_End@") + tagged[at:]
    assert texts(parse(NAME, tagged)) == texts(parse(NAME, bare)) == [TEXT]


def test_an_untagged_book_is_unchecked(parse):
    assert checked_text(parse(NAME, re.sub(TAGS, "", BOOK))) == []


def test_a_start_without_an_end_covers_its_first_word(parse):
    corpus = parse(NAME, BOOK.replace("@ISE@", "", 1))
    assert quotes(corpus)[0] == ("حدثنا", "isnad")
    assert corpus.spans["end_known"].tolist() == [False, True]


def test_a_long_stretch_without_tags_is_not_taken_as_checked(parse):
    tagged = ("# @ISB@ أخبرنا سعد @ISE@" + " أنه جاء" * 40 + "\n") * 12
    filler = "# كلام لم يقرأه أحد\n" * 500
    unread = filler + tagged.replace("@ISB@ ", "").replace(" @ISE@", "") + filler
    corpus = parse(NAME, BOOK + tagged + unread + tagged)
    first, second = (corpus.words(*each) for each in source_labels(corpus, "isnad").checked)
    assert first.count("أخبرنا") == 13 and second.count("أخبرنا") == 12
    assert (first + second).count("يقرأه") < 50  # up to the end of a passage on either side


def test_only_the_listed_lines_are_checked_even_if_one_book_is_opened(save, read):
    folder = save({NAME: BOOK, "isnadTaggedLocations.json": locations([5, 7])})
    for path in (folder, folder / NAME):
        corpus = read(path)
        assert [text.strip() for text in checked_text(corpus)] == ["حدثنا زيد عن عمرو قال نعم"]
        assert quotes(corpus) == [("حدثنا زيد عن عمرو", "isnad")]


def test_a_book_that_the_locations_file_omits_has_only_machine_tags(save, read):
    corpus = read(save({NAME: BOOK, "isnadTaggedLocations.json": locations([1, 9], book="X")}))
    assert (quotes(corpus), checked_text(corpus)) == ([], [])


def test_a_locations_file_governs_the_folders_below_it(save, read):
    books = {f"{folder}/{NAME}": BOOK for folder in ("Reviewed tags", "Auto tags for review")}
    folder = save(books | {"isnadTaggedLocations.json": locations([5, 7]), "stats.csv": "a,b\n1,2"})
    assert len(quotes(read(folder))) == len(quotes(read(folder / "Reviewed tags"))) == 1
    assert not quotes(read(folder / "Auto tags for review"))


def test_a_broken_locations_file_stops_the_reading(save, read):
    folder = save({NAME: BOOK, "isnadTaggedLocations.json": locations(["five", 7])})
    with pytest.raises(UserError, match="json, line 1"):
        read(folder / NAME)


WORDS = [found.span() for found in re.finditer(r"\S+", TEXT)]


@given(
    st.lists(st.integers(0, len(WORDS) - 1), unique=True, max_size=6).map(sorted),
    st.sampled_from(["isnad", "سند"]),
    st.booleans(),
    st.sampled_from([BOOK, re.sub("@IS.@", "", BOOK).replace("\n", "\r\n")]),
)
def test_a_tagged_copy_reads_back_and_differs_only_in_tags(save, read, words, label, checked, book):
    folder = save({NAME: book, "isnadTaggedLocations.json": locations([5, 7])})
    spans = [
        Span(WORDS[a][0], WORDS[b][1], label) for a, b in zip(words[::2], words[1::2], strict=False)
    ]
    if len(words) % 2:
        spans.append(Span(*WORDS[words[-1]], label, end_known=False))
    wanted = replace(
        read(folder).document(0), spans=tuple(spans), checked=((0, len(TEXT)),) * checked
    )
    write_tagged_copies(folder.parent / "out", [wanted], Source.at(folder))

    copy = (folder.parent / "out" / NAME).read_bytes().decode()
    assert re.sub(TAGS, "", copy) == re.sub(TAGS, "", book)
    again = read(folder.parent / "out").document(0)
    assert [replace(span, origin=0) for span in again.spans] == spans
    assert again.checked == wanted.checked


HEADER = "######OpenITI#\n#META#Header#End#\n"
LEAVE_NO_TRACE = [
    *("YB100", "Y0170", "~!~", "~!!~", "FolioV00P012a", "![image file](./0300Fulan_012.png)"),
    *("@QUR$1_1-2@08", "@PER$0279Baladhuri@12", "@MGR@TOP@01", "@RES@TOP@Name@-@fr@", "@P02"),
    *("@user@CAT_SUB@", "@YD170", "PageV100P002", "PageBegV01P005", "#$#TOWA", "@MATN@"),
]
LINE_MARKS = [
    "\n### @ RAW",
    "\n### @",
    "\n### |2",
    "\n#$#PROV",
    "\n#~:onomastic:",
    "\n### |EDITOR|",
]


@given(st.lists(st.sampled_from([*LEAVE_NO_TRACE, *LINE_MARKS, "قال", "12"]), max_size=8))
def test_no_tag_is_text(parse, parts):
    (text,) = texts(parse(NAME, f"{HEADER}# أول {' '.join(parts)} @ISB@12 آخر@ISE@"))
    assert text.split() == ["أول", *(part for part in parts if part in ("قال", "12")), "12", "آخر"]


@pytest.mark.parametrize(
    ("body", "pages"),
    [
        ("a PageV01P001 b PageV100P002 c", ["vol. 1, p. 1", "vol. 100, p. 2", ""]),
        ("a PageBegV00P005 b PageEndV00P005 PageBegV00P006 c", ["", "p. 5", "p. 6"]),
        ("a PageEndV00P005 b FolioV00P012a c PageV00P006", ["p. 5", "p. 6", "p. 6"]),
        (
            "a FolioV00P012a b FolioV00P012B FolioBegV00P013A c",
            ["fol. 12a", "fol. 12b", "fol. 13a"],
        ),
    ],
)
def test_page_and_folio_marks(parse, body, pages):
    places = parse(NAME, f"{HEADER}# {body}").document(0).places
    cited = [[name for at, name in places if at <= word][-1] for word in (0, 2, 4)]
    assert cited == pages


def test_a_repository_holds_only_its_books(save, read):
    strays = {"text_questionnaire.md": "# Which edition?", f"{NAME}.yml": "00#VERS#URI######: x"}
    files = {f"data/0300IbnFulan/a/{name}": text for name, text in {NAME: BOOK, **strays}.items()}
    assert texts(read(save(files))) == [TEXT]
