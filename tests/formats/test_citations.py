"""What each kind of header gives to a citation. The sources are made up."""

import io
import zipfile

import pytest

from rarefind.data.citations import place_range, quoted
from tests.formats.printed import docx, pdf

BOOK = """<biblStruct><monogr><author><surname>Roe</surname><forename>Ann</forename></author>
<title>Lives of the Ferrymen.</title><title type="sub">with notes</title><editor>J. Poe</editor>
<edition>2</edition><imprint><pubPlace>York :</pubPlace><publisher>Hill,</publisher>
<date when="1850"/></imprint><biblScope unit="volume">3</biblScope></monogr>
<series><title>Old Lives</title><editor>Nobody</editor></series></biblStruct>"""
ARTICLE = """<biblStruct><analytic><title>On Ferries</title></analytic><monogr><title>Notes</title>
<biblScope unit="issue" n="4"/><imprint><date when="1850-03-02"/></imprint></monogr></biblStruct>"""
LETTER = """<msDesc><msIdentifier><settlement>York</settlement><repository>Minster</repository>
<idno>MS 7</idno></msIdentifier></msDesc>"""


def tei(source):
    return (
        "<TEI><teiHeader><fileDesc><titleStmt><title>Lives</title></titleStmt><sourceDesc>"
        f"{source}</sourceDesc></fileDesc></teiHeader><text><body><pb n='5'/><p>He rowed</p>"
        "<pb n='6'/><p>home.</p></body></text></TEI>"
    )


@pytest.mark.parametrize(
    ("source", "cited"),
    [
        (BOOK, "Ann Roe, Lives of the Ferrymen, ed. J. Poe, edition 2 (York: Hill, 1850), vol. 3"),
        (ARTICLE, "On Ferries, in Notes, no. 4, 1850-03-02"),
        (LETTER, "Lives, York, Minster, MS 7"),
        ("<bibl>Roe, Lives (York, 1850).</bibl>", "Roe, Lives (York, 1850)"),
        ("<bibl>From microfilm.</bibl>", "Lives, From microfilm"),
        ("<p>Born digital.</p>", "Lives"),
    ],
)
def test_tei_is_cited_by_its_source(parse, source, cited):
    corpus = parse("a.xml", tei(source))
    assert corpus.citation(0) == f"{cited}, p. 5"
    assert quoted(corpus, [(3, 14)]) == f"“rowed home.”\n{cited}, pp. 5–6"


def test_markdown_is_cited_by_its_edition_and_listed_by_its_name(parse):
    header = {
        "010.AuthorNAME": "ابن فلان",
        "020.BookTITLE": "كتاب التجربة",
        "040.EdEDITOR": "زيد",
        "041.EdNumber": "NODATA",
        "043.EdPUBLISHER": "دار الكتب",
        "044.EdPLACE": "NOTGIVEN",
        "045.EdYEAR": "1977",
    }
    lines = "".join(f"#META# {key}\t:: {value}\n" for key, value in header.items())
    text = f"######OpenITI#\n{lines}#META#Header#End#\n# حدثنا زيد PageV02P007"
    corpus = parse("0300IbnFulan.Tajriba.X1-ara1.mARkdown", text)
    assert corpus.citation(0) == "ابن فلان, كتاب التجربة, ed. زيد (دار الكتب, 1977), vol. 2, p. 7"
    assert corpus.where(0) == "Ibn Fulan, Tajriba, vol. 2, p. 7"


def test_a_spreadsheet_overrules_the_header(fresh, read):
    folder = fresh()
    (folder / "a.xml").write_text(tei(BOOK))
    (folder / "list.csv").write_text("file,Title,Editor\na.xml,Ferrymen,K. Low\n")
    assert read(folder).citation(0).startswith("Ann Roe, Ferrymen, ed. K. Low, edition 2 (York")


def with_info(title, author):
    """In the place of an empty second page's contents."""
    made = pdf(["Old Ferries, by Ann Roe"], [" " * 60]).replace(b"/Root", b"/Info 7 0 R/Root")
    start = made.index(b"7 0 obj") + len(b"7 0 obj ")
    end = made.index(b"\nendobj", start)
    info = f"<</Title({title})/Author({author})>>".encode().ljust(end - start)
    return made[:start] + info + made[end:]


def with_core(title, author):
    made = io.BytesIO(docx("<w:p><w:r><w:t>Old Ferries, by Ann Roe</w:t></w:r></w:p>"))
    with zipfile.ZipFile(made, "a") as archive:
        core = f"<core><title>{title}</title><creator>{author}</creator></core>"
        archive.writestr("docProps/core.xml", core)
    return made.getvalue()


@pytest.mark.parametrize(("name", "make"), [("scan.pdf", with_info), ("scan.docx", with_core)])
def test_a_files_properties_count_only_if_its_text_bears_them_out(parse, name, make):
    cited = parse(name, make("Old ferries", "Ann Roe")).citation(0)
    assert cited.startswith("Ann Roe, Old ferries")
    assert parse(name, make("Microsoft Word - 1", "Front Desk")).citation(0).startswith("scan")


def test_a_web_page_is_cited_by_its_scholarly_tags(parse):
    tags = {
        "author": "Webmaster",
        "citation_title": "On Ferries",
        "citation_journal_title": "Notes",
        "citation_date": "1850/03/02",
    }
    head = "".join(f'<meta name="{name}" content="{value}">' for name, value in tags.items())
    corpus = parse("a.html", f"<html><head><title>Site</title>{head}</head><p>He rowed.")
    assert corpus.citation(0) == "On Ferries, in Notes, 1850-03-02"


def test_places_that_differ_in_more_than_their_last_number_are_both_given():
    assert place_range("p. 1, col. 6", "p. 2, col. 1") == "p. 1, col. 6 to p. 2, col. 1"
    assert place_range("p. 1, col. 5", "p. 1, col. 6") == "p. 1, cols. 5–6"


def test_printed_pages_make_one_range():
    assert place_range("p. 2 (printed 8)", "p. 3 (printed 9)") == "pp. 2–3 (printed 8–9)"


def test_a_letter_is_cited_by_its_sender_its_day_and_its_keeper(parse):
    corpus = parse(
        "a.xml",
        """<TEI><teiHeader><fileDesc><titleStmt><title>To Bo</title></titleStmt>
        <publicationStmt><date when="2020"/></publicationStmt><sourceDesc><msDesc><msIdentifier>
        <settlement>York</settlement><institution>Castle Museum</institution><idno>7</idno>
        </msIdentifier></msDesc></sourceDesc></fileDesc><profileDesc><correspDesc>
        <correspAction type="sent"><rs type="person">Ann Roe</rs><rs type="place">Hull</rs>
        <date when-iso="1860-01-04"/></correspAction>
        <correspAction type="received"><name>Bo</name></correspAction></correspDesc></profileDesc>
        </teiHeader><text><body><p>Come soon.</p>
        <listPerson><person><persName>Cy</persName></person></listPerson></body>
        <back><listPerson><person>
        <persName>Roe, Ann</persName></person></listPerson></back></text></TEI>""",
    )
    assert corpus.citation(0) == "Ann Roe, To Bo, 1860-01-04, York, Castle Museum, 7"
    assert [each.text for each in corpus.documents()] == ["Come soon.\nCy"]
