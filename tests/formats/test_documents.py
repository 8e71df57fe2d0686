import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.table import Table
from tests.formats.printed import docx, odt, pdf, zipped


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


# For each format: the file, a paragraph, then shown, inserted, deleted and commenting words.
MARKUP = {
    "a.docx": (
        docx,
        "<w:p>{}</w:p>",
        (run("{}"), f"<w:ins>{run('{}')}</w:ins>"),
        (f"<w:moveFrom>{run('{}')}</w:moveFrom>", "<w:r><w:instrText>{}</w:instrText></w:r>"),
    ),
    "a.odt": (
        odt,
        "<t:p>{}</t:p>",
        ("{}", "<t:span>{}</t:span>"),
        ("<t:tracked-changes>{}</t:tracked-changes>", "<o:annotation><t:p>{}</t:p></o:annotation>"),
    ),
    "a.html": (str, "<p>{}", ("{}", "<ins>{}</ins>"), ("<del>{}</del>", "<script>{}</script>")),
}
PIECES = st.tuples(st.text("abé قل", max_size=4), st.integers(0, 3))


@pytest.mark.parametrize("name", MARKUP)
@settings(max_examples=20, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=5), max_size=3))
def test_the_text_is_what_is_shown(parse, name, paragraphs):
    make, paragraph, shown, unshown = MARKUP[name]
    paragraphs = [[("First", 0)], *paragraphs]
    marked = ("".join((shown + unshown)[how].format(text) for text, how in p) for p in paragraphs)
    seen = (" ".join("".join(text for text, how in p if how < 2).split()) for p in paragraphs)
    corpus = parse(name, make("".join(map(paragraph.format, marked))), encoding="utf-8")
    assert corpus.document(0).text == "\n".join(filter(None, seen))


def test_word_notes_and_boxes_follow_their_paragraph(parse):
    box = f"<w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent>"
    body = (
        f"<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:rPr><w:del/></w:rPr></w:pPr>{run('Ann ')}</w:p>"
        f"<w:p><w:del><w:r><w:delText>left</w:delText><w:footnoteReference w:id='3'/></w:r></w:del>"
        f"{run('di')}{run('secret', '<w:vanish/>')}{run('ed')}"
        "<w:r><w:footnoteReference w:id='2' w:customMarkFollows='1'/><w:t>*</w:t></w:r>"
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        f"</mc:AlternateContent><w:r><w:tab/></w:r>{run('today.')}</w:p>"
        f"<w:tbl><w:tr><w:tc><w:p>{run('Cell')}</w:p></w:tc></w:tr></w:tbl>"
    )
    notes = "".join(
        f"<w:footnote w:id='{n}'><w:p>{run(f'Note {n}')}</w:p></w:footnote>" for n in "23"
    )
    assert (
        parse("a.docx", docx(body, notes)).document(0).text == "Ann died today.\nNote 2\nBox\nCell"
    )


def test_opendocument_notes_and_boxes_follow_their_paragraph(parse):
    body = (
        "<t:h>Ann<t:note><t:note-citation>1</t:note-citation><t:note-body><t:p>Note</t:p>"
        "</t:note-body></t:note><t:s/>died<d:frame><s:title>Alt</s:title><d:text-box><t:p>Box</t:p>"
        "</d:text-box></d:frame><t:tab/>today.</t:h><t:p>One<t:line-break/>Two</t:p>"
    )
    assert parse("a.odt", odt(body)).document(0).text == "Ann died today.\nNote\nBox\nOne\nTwo"


def test_a_web_page_keeps_its_title_pages_and_encoding(parse):
    page = (
        "<!DOCTYPE HTML><meta charset=iso-8859-1><title>Deaths</title><style>p {}</style>"
        "<p>Zoë<sup><a href='#n'>1</a></sup> di<!-- c -->ed<span class=sidenote>Note</span>\n"
        "<span class=pagenum>[Pg 12]</span>on the 2<sup>d</sup>—<i hidden>no</i></body></html>"
        "<pre>One\nTwo</pre>"
    )
    corpus = parse("saved", page.encode("cp1252"))
    assert corpus.document(0).text == "Zoë died on the 2d—\nNote\nOne\nTwo"
    assert [corpus.citation(8), corpus.citation(9)] == ["Deaths", "Deaths, p. 12"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", b"\xd0\xcf\x11\xe0 locked", "password"),
        ("a.docx", b"PK\3\4 cut short", "damaged"),
        ("a.docx", docx("<w:p><w:drawing/></w:p>"), "needs OCR"),
        ("a.odt", zipped({"META-INF/manifest.xml": "<a><encryption-data/></a>"}), "password"),
        ("a.odt", zipped({"content.xml": "\0<a/>"}), "damaged"),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(parse, name, content, message):
    with pytest.raises(UserError, match=message):
        parse(name, content)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.docx",
            docx("<w:p>" * 3000 + "<w:r><w:t>Deep</w:t></w:r>" + "</w:p>" * 3000),
            "damaged",
        ),
        ("a.html", "<div>" * 3000 + "Deep", "cannot be read"),
    ],
    ids=range(2),
)
def test_deeply_nested_text_is_read_or_refused_but_never_lost(parse, name, content, message):
    try:  # lxml's libxml2 limits the depth on Linux, and not on Windows
        assert parse(name, content).document(0).text == "Deep"
    except UserError as error:
        assert message in str(error)


def test_a_table_with_its_paper_and_codebook_is_still_a_table(save, read):
    files = {"a.csv": "x,y\n1,a\n2,b\n", "paper.pdf": pdf(["Words"]), "codes.html": "<p>Words"}
    assert isinstance(read(save(files)), Table)


def test_a_paper_with_a_matplotlib_figure_in_it_is_read_with_the_other_texts(save, read):
    paper = pdf(["Words"], settings="/PTEX.InfoDict<</Creator (Matplotlib v3.9)>>")
    assert read(save({"a.pdf": paper, "b.pdf": pdf(["More"])})).ids == ("a.pdf", "b.pdf")


def test_an_empty_xhtml_element_does_not_swallow_the_page(parse):
    page = (
        '<html><head><title/><script src="a.js"/></head><body><p>Ann <del/>died</p></body></html>'
    )
    assert parse("a.xhtml", page).document(0).text == "Ann died"


def test_a_saved_web_page_is_read_without_its_menu_and_its_parts(save, read):
    files = {
        "a.html": "<html><body><nav><a href='/'>Home</a></nav><p>Ann died.</p></body></html>",
        "a_files/frame.html": "<html><body><p>Buy hay</p></body></html>",
        "a_files/style.css": "p {color: red}",
        "b.html": "<html><body><nav>Left open<p>Bo wed.</p></body></html>",
    }
    corpus = read(save(files))
    assert [each.text for each in corpus.documents()] == ["Ann died.", "Left open\nBo wed."]
    assert sum("a_files" in note for note in corpus.notes) == 1
