import textwrap

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.core.progress import watching
from rarefind.data.anchors import decide, locate
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document
from rarefind.formats import shards
from rarefind.review.spans.search import SearchMode, search
from tests.formats.printed import alto, hocr, page_xml, pdf, reading

MAKERS = {"alto.xml": alto, "page.xml": page_xml, "hocr.html": hocr, "a.pdf": pdf}
LINES = st.lists(st.text("abcDE", min_size=2, max_size=5), min_size=1, max_size=4).map(" ".join)
PROSE = (
    "DIED, on Monday last, at the house of her father in this city, after a long illness. She was "
    "the wife of Mr. Roe, and the friends of the family are asked to come.",
    "Hay is dear this year, and the farmers of the county say that it will be dearer. No rain has "
    "fallen since the first week of June.",
)


def in_plain_text(*pages):
    return "\f".join("\n".join(page) + "\n" for page in pages)


@pytest.mark.parametrize("name", MAKERS)
@settings(max_examples=15, deadline=None)
@given(st.lists(st.lists(LINES, min_size=1, max_size=3), min_size=2, max_size=3))
def test_every_word_is_read_and_cited_by_its_page(parse, name, pages):
    assume(len({p[0] for p in pages}) > 1 and len({p[-1] for p in pages}) > 1)  # no running head
    corpus = parse(name, MAKERS[name](*pages))
    found = [
        (corpus.words(i, i + 1), corpus.place(at)) for i, at in enumerate(corpus.tokens.starts)
    ]
    assert found == [(w, f"p. {n}") for n, p in enumerate(pages, 1) for w in " ".join(p).split()]


@pytest.mark.parametrize("name", [*MAKERS, "a.txt"])
def test_lines_are_joined_into_paragraphs(parse, name):
    lines = [line for paragraph in PROSE for line in textwrap.wrap(paragraph, 40)]
    corpus = parse(name, MAKERS.get(name, in_plain_text)(lines[:2], lines[2:]))
    paragraphs = corpus.document(0).text.strip().split("\n")
    assert tuple(" ".join(paragraph.split()) for paragraph in paragraphs) == PROSE


@pytest.mark.parametrize("name", [*MAKERS, "a.txt"])
def test_a_broken_word_is_found_whole_and_quoted_as_printed(parse, name):
    pages = ["Er ist gestor-", "ben und be-"], ["graben, well-", "known"]
    corpus = parse(name, MAKERS.get(name, in_plain_text)(*pages))
    assert corpus.words(2, 3) == "gestor-\nben"
    for query in ("gestorben und begraben", "well-known", "gestor- ben"):
        assert len(search(corpus, query, SearchMode.WORDS)) == 1
    assert len(search(corpus, "torbe", SearchMode.PART)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "The curfew tolls the knell. The day\nThe lowing herd wind slowly o'er\n" * 4,
        "a message of about this length\nanother of about the same length\n" * 4,
        "\n".join(PROSE * 3),
    ],
    ids=["verse", "records", "paragraphs"],
)
def test_lines_that_were_not_wrapped_stay(parse, text):
    assert parse("a.txt", text, format="plain").document(0).text == text


def test_a_decision_made_before_lines_were_joined_stays_in_place(parse):
    text = "\r\n".join(textwrap.wrap(PROSE[0], 40))
    decision = decide(Corpus.of([Document("a.txt", text)]), Action.ACCEPT, "obit", 2, 20)
    corpus = parse("a.txt", text)
    assert "\n" in decision.quote and "\n" not in corpus.document(0).text
    assert locate(corpus, [decision])[0].tolist() == [[decision.start, decision.end]]


def test_pages_count_on_through_the_parts_of_a_long_text(parse, monkeypatch):
    monkeypatch.setattr(shards, "WHOLE_BYTES", 10)
    monkeypatch.setattr(shards, "PART_CHARACTERS", 30)
    corpus = parse("a.txt", in_plain_text(*[["Some words"]] * 4))
    assert len(corpus) > 1
    assert [corpus.place(at) for at in corpus.tokens.starts[::2]] == [f"p. {n}" for n in "1234"]


def test_alto_follows_its_hyphens_links_and_printed_numbers(parse):
    def block(attributes, words):
        return f"<TextBlock {attributes}><TextLine>{words}</TextLine></TextBlock>"

    blocks = (
        block('ID="b"', '<String CONTENT="ben" SUBS_TYPE="HypPart2" SUBS_CONTENT="gestorben"/>'),
        block('ID="a" IDNEXT="b"', '<String CONTENT="gestor"/><HYP CONTENT="172"/>'),
    )
    page = f'<Page PHYSICAL_IMG_NR="9" PRINTED_IMG_NR="iv">{"".join(blocks)}</Page>'
    corpus = parse("a.xml", f"<alto><Layout>{page}</Layout></alto>")
    assert (corpus.words(0, 1), corpus.citation(0)) == ("gestor-\nben", "a, p. iv")


def test_page_xml_follows_its_reading_order(parse):
    page = f"""<PcGts><Page><ReadingOrder><OrderedGroup>
        <RegionRefIndexed index="10" regionRef="a"/><UnorderedGroupIndexed index="2">
        <RegionRef regionRef="t"/></UnorderedGroupIndexed></OrderedGroup></ReadingOrder>
        <TextRegion id="n" type="page-number">{reading("- 7 -")}</TextRegion>
        <TextRegion id="a"><TextLine custom="readingOrder {{index:1;}}">{reading("too")}</TextLine>
        <TextLine custom="readingOrder {{index:0;}}"><Word>{reading("Two")}</Word></TextLine>
        {reading("Two too")}</TextRegion>
        <TableRegion id="t"><TableCell><TextLine>
        <TextEquiv index="2"><Unicode>Ono</Unicode></TextEquiv>
        <TextEquiv index="1"><Unicode>One</Unicode></TextEquiv>
        </TextLine></TableCell></TableRegion></Page></PcGts>"""
    corpus = parse("a.xml", page)
    assert (corpus.document(0).text, corpus.place(0)) == ("One\nTwo too\n- 7 -", "p. 7")


def test_hocr_letters_with_boxes_make_words(parse):
    letters = "".join(f"\n <span class='ocrx_cinfo'>{letter}</span>" for letter in "Ann")
    choices = "<span class='ocrx_cinfo' id='lstm_choices_1'><span>m</span></span>"
    words = f"<span class='ocrx_word'>{letters}{choices}\n</span><span class='ocrx_word'>Roe</span>"
    page = f"<div class='ocr_page' title='lpageno 12'><span class='ocr_header'>{words}</span></div>"
    corpus = parse("a.hocr", page)
    assert (corpus.document(0).text, corpus.place(0)) == ("Ann Roe", "p. 12")


@pytest.mark.parametrize("name", MAKERS)
def test_a_scan_says_that_it_needs_ocr(parse, name):
    with pytest.raises(UserError, match="needs OCR"):
        parse(name, MAKERS[name]([]))


def test_a_pdf_whose_fonts_name_no_letters_needs_ocr(parse):
    with pytest.raises(UserError, match="needs OCR"):
        parse("a.pdf", pdf(["\5\6\7 \16\17"]))
    assert "do not name" in parse("a.pdf", pdf(["Only the \5rst is spoilt"])).notes[0]


def test_a_long_pdf_tells_its_progress_and_its_pages_without_text(parse):
    told = []
    with watching(told.append):
        corpus = parse("a.pdf", pdf(["Cover"], *[[]] * 200, ["End"]))
    assert "Reading a.pdf, page 200 of 202" in [progress.stage for progress in told]
    assert "200 of its 202 pages" in corpus.notes[0] and corpus.place(6) == "p. 202"


@pytest.mark.parametrize("turn", ["1 0 0 1 50 700", "0 1 -1 0 300 100", "-1 0 0 -1 500 300"])
@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        ("(and the) Tj 3 Tc [(ym) 300] TJ 0 Tc (oved on) Tj", "and they moved on"),
        ("(it was ) Tj -2.8 Tw (nev er) Tj 0 Tw ( so) Tj", "it was never so"),
        ("(it was very ) Tj 3 Tc (late,) Tj 0 Tc ( she said) Tj", "it was very late, she said"),
        ("3 Tr (it was all ) Tj -2.8 Tw (in ink) Tj", "it was all in ink"),
    ],
    ids=["spread letters", "a space that kerns", "emphasis", "the hidden text of a scan"],
)
def test_a_pdfs_words_are_parted_as_the_page_shows_them(parse, turn, drawn, shown):
    (document,) = parse("a.pdf", pdf(f"BT /F 10 Tf {turn} Tm {drawn} ET")).documents()
    assert document.text == shown


@pytest.mark.parametrize(
    ("heads", "places"),
    [
        (["HAY. 41", "42 RAIN.", "HAY. 43", "44 RAIN."], ["p. 41", "p. 42", "p. 43", "p. 44"]),
        (["7", "PLATE", "9", "10"], ["p. 7", "", "p. 9", "p. 10"]),
        (["Letter 1", "Letter 2", "Letter 3"], ["", "", ""]),
        (["1861", "1861", "1862"], ["", "", ""]),
    ],
)
def test_pages_in_a_file_each_are_cited_by_their_printed_numbers(save, read, heads, places):
    pages = {f"{n}.xml": alto([head, "The price of hay is high."]) for n, head in enumerate(heads)}
    corpus = read(save(pages))
    assert [corpus.place(end - 1) for end in corpus.text_bounds[1:]] == places
