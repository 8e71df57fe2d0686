import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from tests.formats.contents import checked_text, quotes, texts

ISSUE = """<!DOCTYPE TEI.2 SYSTEM "absent.dtd">
<TEI.2><teiHeader><fileDesc><titleStmt><title>The Courier.</title></titleStmt>
<sourceDesc><date value="1861-10-11">Friday</date></sourceDesc></fileDesc></teiHeader>
<text><body><milestone unit="page" n="2"/><head>Masthead</head><milestone unit="column" n="1"/>
<div1 type="died"><head>Died,</head> <div2 n='1' type='obit'><head/>
<p>On Monday &mdash; <name>Ann</name><!-- a <b> -->e,<lb/>aged 9.</p></div2></div1>
<figure><figDesc>Page image</figDesc></figure><milestone unit="column" n="2"/>
<div1 type="empty"><p/></div1>
<div1 subtype="x" type="advert"><row><cell>Flour</cell><cell>$9 &amp; up</cell></row></div1>
</body></text></TEI.2>"""


def tei(body, prologue=""):
    return f'{prologue}<TEI xmlns="http://www.tei-c.org/ns/1.0"><text>{body}</text></TEI>'


def test_columns_labels_and_citations(parse):
    corpus = parse("a.xml", ISSUE)
    assert texts(corpus) == ["Masthead\nDied,\nOn Monday — Anne, aged 9.", "Flour $9 & up"]
    assert quotes(corpus) == [
        ("Died,\nOn Monday — Anne, aged 9.", "died"),
        ("On Monday — Anne, aged 9.", "obit"),
        ("Flour $9 & up", "advert"),
        ("Flour $9 & up", "x"),
    ]
    assert corpus.ids == ("a.xml#1", "a.xml#2") and checked_text(corpus) == texts(corpus)
    assert corpus.citation(corpus.text_bounds[1]) == "The Courier, 1861-10-11, p. 2, col. 2"


@pytest.mark.parametrize("markup", [r"</?div\d[^>]*>", r"</?div2[^>]*>|<head/>", r" type=.\w+."])
def test_the_text_is_the_same_without_the_labels(parse, markup):
    assert texts(parse("a.xml", re.sub(markup, "", ISSUE))) == texts(parse("a.xml", ISSUE))


def test_a_file_without_typed_divisions_is_unchecked(parse):
    assert checked_text(parse("a.xml", tei("<div><p>Words</p></div>"))) == []


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (tei("<p>fu- <lb break='no'/>\n neral</p>"), "funeral"),
        (tei("<p>a <choice> <sic>teh</sic> <corr>the</corr> </choice>m</p>"), "a them"),
        (tei("<p>a&#151;b &amp;c; <![CDATA[&mdash;]]></p>"), "a—b &c; &mdash;"),
        (tei("<p>&mdash;a</p>", '<!DOCTYPE TEI [<!-- <!ENTITY mdash "-"> -->]>'), "—a"),
        (tei("<p xml:id='1' xlink:href='b'>a</p><p xml:id='1'>b</p>"), "a\nb"),
        (f"<?xml version='1.0'?><record><about>x</about>{tei('<p>a</p>')}</record>", "a"),
        (tei("<p>a<![CDATA[<b> &c]]></p>"), "a<b> &c"),
        (tei("<p n='1 > 0'>2 > 1</p>"), "2 > 1"),
        (tei("<p>&who; &eacute;</p>", '<!DOCTYPE TEI [<!ENTITY who "A<hi>n</hi>n">]>'), "Ann é"),
        ('<t:TEI xmlns:t="x"><t:text><t:p>a</t:p><t:p>b</t:p></t:text></t:TEI>', "a\nb"),
        (
            tei("<p>café</p>", '<?xml version="1.0" encoding="ISO-8859-1"?>').encode("latin1"),
            "café",
        ),
        (tei("<p>café</p>", '<?xml version="1.0" encoding="UTF-8"?>').encode("utf-16"), "café"),
        (tei("<p>café</p>", '\ufeff\n<?xml version="1.0"?>\r\n'), "café"),
    ],
)
def test_xml_in_its_other_forms(parse, content, text):
    assert texts(parse("a.xml", content)) == [text]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<subst>\n<del>left</del>\n<add>died</add>\n</subst>, wa<del>r</del>s", "died, was"),
        ("a<del> b </del>c <restore><del>d</del></restore>", "a c d"),
        ("a <delSpan spanTo='#e'/>b</p><p>c <anchor xml:id='e'/>d", "a d"),
        ("bu<gap extent='1 letter'>\n<desc>•</desc>\n</gap>ied<gap unit='line'/>on", "buied on"),
        ("<choice><unclear>lost</unclear> <unclear>last</unclear></choice>", "lost"),
        ("<app><rdg>a</rdg><rdg>b</rdg></app> <app><rdg>c</rdg><lem>d</lem></app>", "a d"),
        ("a <app from='#a'><lem>a</lem></app><index><term>B</term></index>c", "a c"),
        ("Jo<note resp='#ed' place='foot'>b</note>, c<note>d</note>e", "Jo, c e"),
        ("a<note place='foot'>One</note> b<note place='margin'>Two</note>.", "a b.\nOne\nTwo"),
        (
            "ge-\n<lb/>storben be¬<lb/>gra&#173;<lb/>ben ha<hi>⸗</hi><lb/>t",
            "gestorben begraben hat",
        ),
        ("de<pc>-</pc><lb break='no'/>\n<fw>HEAD</fw><pb/>ad", "dead"),
        ("Bi<g ref='char:EOLhyphen'/>\n<pb/>shop AR-<lb/>GAL", "Bishop ARGAL"),
        ("Anglo-<lb/>Saxon 1860-<lb/>61 so--<lb/>on a<lb/>b", "Anglo-Saxon 1860- 61 so-- on a b"),
        ("Well-known, well-<lb/>known", "Well-known, well-known"),
        ("in- or ex- or pre-<lb/>or this or that", "in- or ex- or pre- or this or that"),
        ("Oms- koi, Toms- koi, Kurs-<lb/>koi", "Oms- koi, Toms- koi, Kurskoi"),
        (
            "a</p><note place='foot'>Col-<lb/></note><p>b</p><note place='foot'>lect</note><p>c",
            "a\nCollect\nb\nc",
        ),
        (
            "a<note place='foot'>On</note></p><p>b<note place='foot' prev='#n'>this</note>",
            "a\nOn\nthis\nb",
        ),
        ("Com-</p><note place='foot'>1) See</note><pb/><p>pany", "Company\n1) See"),
    ],
)
def test_one_reading_in_whole_words(parse, body, text):
    assert texts(parse("a.xml", tei(f"<p>{body}</p>"))) == [text]


def test_any_typed_passage_is_a_span(parse):
    body = "<p>Hay. <rs type='obit'>A</rs></p><p type='obit'>B</p><ab subtype='obit'>C</ab>"
    corpus = parse("a.xml", tei(f"<head type='main'>News</head>{body}"))
    assert quotes(corpus) == [("A", "obit"), ("B", "obit"), ("C", "obit")]


def test_pages_are_the_sources_own_and_a_note_keeps_its_page(parse):
    body = (
        "<pb/><p>A <pb n='1'/>B<note place='foot'>N</note> <del>x<pb n='2'/></del>C "
        "<pb n='77' ed='B'/>D</p><p>E<note>The editor</note></p>"
    )
    corpus = parse("a.xml", tei(body))
    pages = [corpus.citation(texts(corpus)[0].index(word)).split("p. ")[1] for word in "ABCDNE"]
    assert pages == ["[1]", "1", "2", "2", "1", "2"]
    assert any("editor's notes (1)" in note for note in corpus.notes)


def test_a_word_broken_over_two_columns_stays_in_the_first(parse):
    assert texts(parse("a.xml", tei("<cb/><p>a de-<cb/>ad b</p>"))) == ["a dead", "b"]


SOURCE_BITS = ["ab", "Cd", " ", "-", ",", "<lb/>", "<lb break='no'/>", "<pb/>", "<del>x</del>"]
SOURCE_BITS += ["<gap/>", "<note>x</note>", "<note place='foot'>n</note>"]


@given(st.lists(st.lists(st.sampled_from(SOURCE_BITS), max_size=6), min_size=3, max_size=3))
def test_labels_leave_no_trace_among_breaks_deletions_and_notes(parse, parts):
    before, within, after = map("".join, parts)
    plain = texts(parse("a.xml", tei(f"<p>w{before}{within}{after}</p>")))
    tagged = tei(f"<p>w{before}<rs type='y'>{within}</rs>{after}</p>")
    assert texts(parse("a.xml", tagged)) == plain
    letters = [bit for part in parts for bit in part if bit in ("ab", "Cd")]
    assert re.findall("ab|Cd|x", plain[0]) == letters


def test_each_text_of_a_collection_is_a_group(parse):
    corpus = parse("c.xml", f"<teiCorpus>{tei('<p>One</p>')}{tei('<p>Two</p>')}</teiCorpus>")
    assert texts(corpus) == ["One", "Two"] and corpus.fields["group"] == ("c.xml#1", "c.xml#2")


def test_no_other_file_is_opened(save, read):
    folder = save({"secret.txt": "hidden", "own.dtd": '<!ENTITY b "hidden">'})
    prologue = (
        f'<!DOCTYPE TEI SYSTEM "{(folder / "own.dtd").as_uri()}" '
        f'[<!ENTITY a SYSTEM "{(folder / "secret.txt").as_uri()}">'
        f'<!ENTITY % own SYSTEM "{(folder / "own.dtd").as_uri()}"> %own;]>'
    )
    (folder / "a.xml").write_text(tei("<p>seen &a; &b;</p>", prologue))
    assert texts(read(folder / "a.xml")) == ["seen &a; &b;"]


def test_entities_that_expand_without_end_are_refused(parse):
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    with pytest.raises(UserError, match="amplification"):
        parse("a.xml", tei("<p>&e9;</p>", f'<!DOCTYPE TEI [<!ENTITY e0 "laughter">{nested}]>'))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (tei("\n<p>a</q>"), "line 2.*tag mismatch"),
        (tei("<x:p/>" * 200 + "<p>a</q>"), "XML cannot be read"),
        (tei("<p>Cut short</p>")[:-9], "XML cannot be read"),
        (tei("<p>café</p>").encode("latin1"), "another encoding"),
        ("<a>b</a>", "not TEI"),
    ],
)
def test_bad_xml_is_refused(parse, content, message):
    with pytest.raises(UserError, match=message):
        parse("a.xml", content)


FRAGMENTS = st.recursive(
    st.sampled_from(["a", " é ", "\n", "&amp;", "😀", "<lb/>", "<!-- > -->", ">", "<div/>"]),
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag.split()[0]}>",
        st.sampled_from(["p", "hi", "div", "div type='x'", 'seg n="type" type="y"']),
        st.lists(inner, max_size=4),
    ),
)


@given(st.lists(FRAGMENTS, max_size=4))
def test_text_and_spans_agree_with_element_tree(parse, fragments):
    content = tei("w" + "".join(fragments))
    root, corpus = ElementTree.fromstring(content), parse("a.xml", content)

    def bare(text):
        return "".join(text.split())

    expected = [(bare("".join(e.itertext())), e.get("type")) for e in root.iterfind(".//*[@type]")]
    assert bare(texts(corpus)[0]) == bare("".join(root.itertext()))
    assert sorted((bare(q), label) for q, label in quotes(corpus)) == sorted(
        span for span in expected if span[0]
    )
