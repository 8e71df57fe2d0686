"""Synthetic CoNLL-U, HIPE and XMI files, laid out by their specifications."""

from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from tests.formats.contents import checked_text, quotes, texts

# Each token with whether a space follows it, and whether it is a name.
TOKENS = st.lists(
    st.tuples(
        st.sampled_from(["Ann", "#", "#a", '"', "_", "魚", "😀"]), st.booleans(), st.booleans()
    ),
    max_size=6,
).map(lambda tokens: [*tokens, ("end", False, False)])
HIPE = "TOKEN\tNE-COARSE-LIT\tNE-FINE-LIT\tNEL-LIT\tMISC\n"


def written(tokens):
    return "".join(form + " " * spaced for form, spaced, _ in tokens)


def names(tokens):
    return [(form, "PER") for form, _, is_name in tokens if is_name]


def word(number, form, misc="_", tag="X"):
    return f"{number}\t{form}\t_\t{tag}\t_\t_\t0\tdep\t_\t{misc}\n"


@settings(max_examples=25)
@given(TOKENS)
def test_conllu_gives_the_text_as_written(parse, tokens):
    lines = (
        word(n, form, "NE=" + ("B-PER" if is_name else "O") + "|SpaceAfter=No" * (not spaced))
        for n, (form, spaced, is_name) in enumerate(tokens, 1)
    )
    corpus = parse("a.txt", "\n".join(["# sent_id = 1\n" + "".join(lines)] * 2))
    assert texts(corpus) == [written(tokens)] * 2 and quotes(corpus) == names(tokens) * 2


def test_conllu_documents_contractions_and_empty_nodes(parse):
    first = word("1-2", "Del") + word(1, "De", tag="ADP") + word(2, "el") + word("2.1", "es")
    content = f"# newdoc id = a\n{first}{word(3, 'mar', 'SpaceAfter=No')}\n{word(1, 'Fin')}\n"
    content += f"# newdoc\n{word(1, '10 000')}"
    corpus = parse("a.conllu", content)
    assert texts(corpus) == ["Del mar\nFin", "10 000"] and corpus.ids == ("a", "a.conllu#2")
    assert not checked_text(corpus)
    with pytest.raises(UserError, match="line 2: a word's line"):
        parse("a.conllu", word(1, "a") + "2 b\n")


def test_conllu_plus_names_its_columns(parse):
    content = "# global.columns = ID FORM NER\n1\tAnn\tB-PER\n2\tRoe\tI-PER\n3\tdied\tO\n"
    assert quotes(parse("a.conllup", content)) == [("Ann Roe", "PER")]


@settings(max_examples=25)
@given(TOKENS, st.sampled_from(["", "hipe2022:"]))
def test_hipe(parse, tokens, prefix):
    lines = "".join(
        f"{form}\t{'B-PER' if is_name else 'O'}\t_\t_\t{'_' if spaced else 'NoSpaceAfter|LED'}\n"
        for form, spaced, is_name in tokens
    )
    documents = (
        f"# {prefix}date = 186{n}-01-02\n# {prefix}document_id = d{n}\n{lines}\n" for n in (1, 2)
    )
    corpus = parse("a.tsv", content := HIPE + "".join(documents))
    assert texts(corpus) == checked_text(corpus) == [written(tokens)] * 2
    assert quotes(corpus) == names(tokens) * 2
    assert (corpus.ids, corpus.fields["date"]) == (("d1", "d2"), ("1861-01-02", "1862-01-02"))
    assert not checked_text(parse("a.tsv", content, labels_from="NE-FINE-LIT"))


def xmi(text, elements, version="1.0"):
    return (
        f'<?xml version="{version}"?><xmi:XMI xmlns:xmi="http://www.omg.org/XMI" '
        'xmlns:cas="http:///uima/cas.ecore" xmlns:c="http:///webanno/custom.ecore" '
        'xmlns:s="http:///de/tudarmstadt/ukp/dkpro/core/api/segmentation/type.ecore">'
        f'{elements}<cas:Sofa xmi:id="1" sofaID="_InitialView" sofaString={text}/></xmi:XMI>'
    )


@settings(max_examples=25)
@given(TOKENS)
def test_xmi_counts_in_utf16_and_only_span_layers_are_labels(parse, tokens):
    elements = ""
    for index, (form, _, is_name) in enumerate(tokens):
        before = written(tokens[:index])
        start, end = (len(part.encode("utf-16-le")) // 2 for part in (before, before + form))
        place = f'sofa="1" begin="{start}" end="{end}"'
        elements += f'<s:Token {place}/><c:Link {place} Governor="2" Dependent="3"/>'
        elements += f'<c:Name {place} sure="true" kind="PER"/>' * is_name
    corpus = parse("a.xmi", xmi(quoteattr(written(tokens) + "\r\n"), elements))
    assert texts(corpus) == [written(tokens) + "\r\n"] and quotes(corpus) == names(tokens)


def test_xmi_with_a_form_feed_a_bad_span_or_no_text(parse):
    span = '<c:Name sofa="1" begin="2" end="5" value="PER"/>'
    assert quotes(parse("a.xml", xmi('"1&#12;Ann"', span, "1.1"))) == [("Ann", "PER")]
    with pytest.raises(UserError, match="does not fit the text"):
        parse("a.xmi", xmi('"Ann"', span))
    with pytest.raises(UserError, match="holds no text"):
        parse("a.xmi", xmi('""', ""))
