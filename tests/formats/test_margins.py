"""Running heads, page numbers, columns, and the pages of word processors. All synthetic."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.formats import entries
from rarefind.formats.speech import elan
from rarefind.formats.texts.documents import package
from rarefind.formats.texts.ocr import pdf as pdf_reader
from rarefind.review.spans.search import SearchMode, search
from tests.formats.printed import ODF, WORD, alto, docx, hocr, odt, page_xml, pdf, placed, zipped
from tests.formats.printed import reading as unicode

PROSE = (
    "on Monday last she died at the house of her father in this city after a long illness and "
    "the friends of the family are asked to come to the church where she was wed and to walk "
    "from there to the old ground by the river in which her mother and her two brothers lie "
    "beside the wall that the town built when the water rose in the spring of the year before"
)
LINES = textwrap.wrap(PROSE, 32)


def column(lines, x=50, top=700):
    return [(x, top - 12 * number, line) for number, line in enumerate(lines)]


def book(head, foot):
    return [
        placed((50, 760, head(n)), *column(LINES[3 * n : 3 * n + 3]), (120, 40, foot(n)))
        for n in range(4)
    ]


def test_a_paragraph_runs_on_past_heads_and_numbers(parse):
    corpus = parse("a.pdf", pdf(*book(lambda n: "THE DAILY NEWS", lambda n: f"- {n + 41} -")))
    assert corpus.document(0).text == f"THE DAILY NEWS\n{PROSE}"
    assert corpus.place(len(corpus.codes) - 1) == "p. 4 (printed 44)"
    assert "“THE DAILY NEWS” (3)" in corpus.notes[0]


def test_heads_that_differ_are_kept_after_the_paragraph(parse):
    heads = ["THE DAILY NEWS", "THE DAlLY NEWS", "THE DAILY NEW5", "TNE DAILY NEWS"]
    corpus = parse("a.pdf", pdf(*book(heads.__getitem__, lambda n: ["ix", "x", "xi", "xii"][n])))
    text = corpus.document(0).text
    assert text.split("\n") == [heads[0], PROSE, *heads[1:]]
    assert corpus.place(text.index(heads[1])) == "p. 2 (printed x)"


def test_a_heading_that_also_stands_within_pages_is_never_left_out(parse):
    pages = [
        placed((50, 760, "DIED."), *column([*LINES[n : n + 3], "DIED.", *LINES[n + 3 : n + 7]]))
        for n in range(4)
    ]
    assert parse("a.pdf", pdf(*pages)).document(0).text.count("DIED.") == 8


@pytest.mark.parametrize("make", [alto, page_xml, hocr])
def test_a_word_is_whole_across_a_page_number(parse, make):
    corpus = parse("a.xml", make(["7", "Er ist gestern gestor-"], ["8", "ben und begraben."]))
    assert len(search(corpus, "gestorben und", SearchMode.WORDS)) == 1


def test_what_the_file_calls_marginal_follows_the_paragraph(parse):
    def page(*regions):
        each = (f'<TextRegion type="{kind}">{unicode(text)}</TextRegion>' for kind, text in regions)
        return f"<Page>{''.join(each)}</Page>"

    first = page(("paragraph", "Er ist gestor-"), ("footnote", "1) Im Mai."))
    corpus = parse("a.xml", f"<PcGts>{first}{page(('paragraph', 'ben.'))}</PcGts>")
    assert corpus.document(0).text == "Er ist gestor-\nben.\n1) Im Mai."
    assert [corpus.place(at) for at in (0, 15, 20)] == ["p. 1", "p. 2", "p. 1"]


@settings(max_examples=40, deadline=None)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["Head", "a b c", "d e f", "G.", "2", "3", "4 Head"]),
            min_size=1,
            max_size=5,
        ),
        min_size=2,
        max_size=5,
    )
)
def test_every_wording_stays_in_the_text_or_a_citation(parse, pages):
    def blocks(lines):
        return "".join(f"<TextRegion>{unicode(line)}</TextRegion>" for line in lines)

    corpus = parse("a.xml", f"<PcGts>{''.join(f'<Page>{blocks(p)}</Page>' for p in pages)}</PcGts>")
    kept = f"{corpus.document(0).text} {' '.join(corpus.place_names)}".replace(")", "").split()
    assert {word for page in pages for line in page for word in line.split()} <= set(kept)


LEFT, RIGHT = column(LINES[:6]), column(LINES[6:], 230)


@pytest.mark.parametrize(
    "lines",
    [LEFT + RIGHT, RIGHT + LEFT, sorted(LEFT + RIGHT, key=lambda line: -line[1])],
    ids=["in order", "right first", "row by row"],
)
def test_two_columns_are_read_one_after_the_other(parse, lines):
    title = "A TITLE THAT RUNS ACROSS BOTH COLUMNS OF THE PAGE."
    text = parse("a.pdf", pdf(placed((50, 740, title), *lines))).document(0).text
    assert text == f"{title}\n{PROSE}"


def test_a_table_is_read_by_rows(parse):
    rows = [(f"Ann Roe of this city, aged {n}", f"Buried on Monday, March {n}") for n in range(5)]
    cells = [(x, 700 - 12 * n, row[x > 50]) for n, row in enumerate(rows) for x in (50, 230)]
    text = parse("a.pdf", pdf(placed(*cells))).document(0).text
    assert text.split() == " ".join(map(" ".join, rows)).split()


def pages_of_words(corpus):
    return [corpus.place(at).removeprefix("p. ") for at in corpus.tokens.starts]


def test_docx_is_cited_by_the_breaks_that_it_records(parse):
    noted, typed, word = "<w:lastRenderedPageBreak/>", '<w:br w:type="page"/>', "<w:t>w </w:t>"
    cell = f"<w:tc><w:p><w:r>{noted}{word}</w:r></w:p></w:tc>"
    body = (
        f"<w:p><w:r>{word}{noted}{word}{typed}{noted}{word}{typed}{typed}{word}</w:r></w:p>"
        f"<w:tbl><w:tr>{cell}{cell}</w:tr></w:tbl>"
        f"<w:p><w:pPr><w:pageBreakBefore/><w:sectPr/></w:pPr><w:r>{noted}{word}</w:r></w:p>"
        f"<w:p><w:r>{word}</w:r></w:p><w:sectPr/>"
    )
    assert pages_of_words(parse("a.docx", docx(body))) == list("12356678")


def test_odt_is_cited_by_the_breaks_that_it_records(parse):
    style = '<y:style y:name="P"><y:paragraph-properties f:break-before="page"/></y:style>'
    body = '<t:p t:style-name="P">a <t:soft-page-break/>b</t:p><t:p t:style-name="P">c</t:p>'
    names = 'xmlns:y="urn:oasis:names:tc:opendocument:xmlns:style:1.0" xmlns:f="f"'
    content = f"<o:d {ODF} {names}><o:automatic-styles>{style}</o:automatic-styles>{body}</o:d>"
    assert pages_of_words(parse("a.odt", zipped({"content.xml": content}))) == list("123")
    assert pages_of_words(parse("a.odt", odt("<t:p>a</t:p>"))) == [""]


def test_no_page_is_cited_where_most_breaks_are_not_recorded(parse):
    body = f'<w:d {WORD}><w:p><w:t>a</w:t><w:br w:type="page"/><w:t>b</w:t></w:p></w:d>'
    parts = {"word/document.xml": body, "docProps/app.xml": "<P><Pages>9</Pages></P>"}
    corpus = parse("a.docx", zipped(parts))
    assert pages_of_words(corpus) == ["", ""] and "2 of its 9 pages" in corpus.notes[0]


@pytest.mark.parametrize(
    ("name", "content", "module", "limit", "said"),
    [
        ("a.pdf", pdf(["a"], ["b"]), pdf_reader, "MAX_PAGES", "pages"),
        ("a.docx", docx("<w:p/>"), package, "MAX_PART_BYTES", "MB of text"),
        ("a.odt", odt("<t:p/>"), package, "MAX_PART_BYTES", "MB of text"),
        *(
            (name, content, entries, "MAX_BYTES", "the most that is read")
            for name, content in {
                "a.pdf": pdf(["a"]),
                "a.docx": docx(""),
                "a.odt": odt(""),
                "a.html": "<html>a</html>",
                "alto.xml": alto(["a"]),
                "page.xml": page_xml(["a"]),
                "a.hocr": hocr(["a"]),
                "a.xmi": "<XMI/>",
            }.items()
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_a_file_past_a_limit_is_refused(parse, monkeypatch, name, content, module, limit, said):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(UserError, match=said):
        parse(name, content)


def test_an_elan_file_past_its_limit_is_refused(save, monkeypatch):
    monkeypatch.setattr(elan, "MAX_BYTES", 1)
    with pytest.raises(UserError, match="larger than"):
        elan.read_elan(save({"a.eaf": "<ANNOTATION_DOCUMENT/>"}) / "a.eaf")
