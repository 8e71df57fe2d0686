"""What every format in the registry must do. One that has no export needs a sample here."""

import gzip
import subprocess
import sys

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.document import Document, Span
from rarefind.data.source import ReadOptions, Source
from rarefind.data.table import Column, Table
from rarefind.formats.preview import preview
from rarefind.formats.registry import FORMATS, Format, exports, format_choices, imported
from rarefind.formats.signatures import magic
from rarefind.formats.writing import write_documents, write_table
from tests.formats import printed
from tests.formats.contents import cells, texts

TEXT, NUMBERS = "Ann died at home", [0.5, 2.0]
WORDS = list(enumerate(TEXT.split(), 1))
SAMPLES = {
    "plain": ("a.txt", TEXT),
    "openiti": ("book", f"######OpenITI#\n# {TEXT}\n"),
    "webanno": ("a.tsv", f"#FORMAT=WebAnno TSV 3.2\n\n#Text={TEXT}\n1-1\t0-3\tAnn\n"),
    "conllu": ("a.conllu", "".join(f"{n}\t{w}" + "\t_" * 8 + "\n" for n, w in WORDS)),
    "hipe": ("a.tsv", "TOKEN\tNE-COARSE-LIT\n" + "".join(f"{w}\tO\n" for _, w in WORDS)),
    "xmi": ("a.xmi", f'<XMI><Sofa sofaString="{TEXT}"/></XMI>'),
    "libsvm": ("heart", "+1 1:0.5\n-1 1:2\n"),
    "alto": ("a.xml", printed.alto([TEXT])),
    "page": ("a.xml", printed.page_xml([TEXT])),
    "hocr": ("a.html", printed.hocr([TEXT])),
    "html": ("a.html", f"<p>{TEXT}"),
    "pdf": ("a.pdf", printed.pdf([TEXT])),
    "docx": ("a.docx", printed.docx(f"<w:p><w:r><w:t>{TEXT}</w:t></w:r></w:p>")),
    "odt": ("a.odt", printed.odt(f"<t:p>{TEXT}</t:p>")),
}
each_format = pytest.mark.parametrize("key", format_choices())


@pytest.fixture(scope="session")
def sample(save, fresh):
    """The file, or the ZIP of files, that holds TEXT or NUMBERS in a format."""

    def make(key):
        if key in SAMPLES:
            return save(dict([SAMPLES[key]])) / SAMPLES[key][0]
        if key in ("spss", "stata"):
            path = fresh() / f"a{FORMATS[key].suffixes[0]}"
            write = pyreadstat.write_sav if key == "spss" else pyreadstat.write_dta
            write(pd.DataFrame({"x": NUMBERS, "label": ["p", "q"]}), path)
            return path
        export = next(each for each in FORMATS[key].exports if each.kind == FORMATS[key].kind)
        path = fresh() / f"a{export.suffixes[0]}"
        if export.kind == "table":
            label = Column("label", None, np.array([0, 1], np.int32), ("p", "q"))
            write_table(path, Table((Column("x", np.array(NUMBERS)), label)))
        else:
            write_documents(path, [Document("a", TEXT, (Span(4, 8, "obit"),), ((0, len(TEXT)),))])
        return path

    return make


def holds_the_sample(data):
    if isinstance(data, Table):
        return next(iter(cells(data).values())) == NUMBERS
    return texts(data) == [TEXT]


@each_format
def test_a_file_is_recognised_and_read(sample, read, key):
    path = sample(key)
    for data in (read(path), read(path, format=key)):
        assert data.format == FORMATS[key].name and holds_the_sample(data)
    shown = preview(Source.at(path))
    assert set(shown.options) <= set(vars(ReadOptions())) and (shown.rows or not shown.options)


@each_format
def test_a_file_may_be_gzipped(sample, read, parse, key):
    path = sample(key)
    if path.suffix == ".zip":
        pytest.skip("its sample is several files")
    assert holds_the_sample(parse(f"{path.name}.gz", gzip.compress(path.read_bytes())))


@each_format
@settings(max_examples=15)
@given(edges=st.tuples(st.floats(0, 1), st.floats(0, 1)), noise=st.binary())
def test_a_damaged_file_is_read_or_refused_by_name(sample, parse, key, edges, noise):
    path = sample(key)
    content = path.read_bytes()
    start, end = (round(share * len(content)) for share in sorted(edges))
    try:
        found = parse(path.name, content[:start] + noise + content[end:])
    except UserError as error:
        assert path.name in str(error) or "1-a." in str(error)  # in the ZIP
    else:
        assert len(found)


@each_format
def test_a_file_of_another_format_is_read_or_refused_by_name(parse, key):
    try:
        found = parse("other.txt", "Some words,\nand more of them.\n", format=key)
    except UserError as error:
        assert "other.txt" in str(error)
    else:
        assert found.format == FORMATS[key].name


def test_every_function_named_exists_and_no_suffix_is_claimed_twice():
    for each in FORMATS.values():
        names = (each.reader, each.previewer, each.sheets, *(e.writer for e in each.exports))
        assert all(callable(imported(name)) for name in names if name)
    for claimants in (FORMATS.values(), exports("table"), exports("corpus")):
        suffixes = [suffix for each in claimants for suffix in each.suffixes]
        assert len(set(suffixes)) == len(suffixes)


def test_recognising_imports_no_reader(sample):
    script = (
        "import sys; from rarefind.formats.contents import *; source = Source.at(*sys.argv[1:]);"
        "source_contents(source, source_entries(source)); print(*sys.modules)"
    )
    paths = [sample(key) for key in format_choices()]
    loaded = subprocess.check_output([sys.executable, "-c", script, *paths], text=True).split()
    assert {"pyarrow", "lxml", "python_calamine", "soundfile", "parselmouth"}.isdisjoint(loaded)
    assert "pypdfium2" not in loaded


@pytest.mark.parametrize(
    ("told_by", "name", "content"),
    [
        ({"suffixes": (".new",)}, "a.new", "a,b\n1,2\n3,4\n"),
        ({"binary": True, "signature": magic(b"AT&T")}, "scan", "AT&TFORM"),
        ({"xml_roots": ("new",)}, "a.xml", '<?xml version="1.0"?><!-- <TEI> --><a:new/>'),
        ({"xml_roots": ("new",)}, "a.xml", "<new><TEI/></new>"),
    ],
)
def test_one_entry_adds_a_format(monkeypatch, save, read, told_by, name, content):
    monkeypatch.setitem(FORMATS, "new", Format("New", "corpus", "texts.plain:read", **told_by))
    corpus = read(save({name: content, "README.md": "About"}))
    assert (corpus.format, texts(corpus)) == ("New", [content]) and "new" in format_choices()


def test_a_named_format_holds_for_a_folders_data_but_not_its_strays(save, read):
    verse = "1\tIn the beginning\n2\tAnd the earth\n"
    folder = save({"a.txt": verse, "b.txt": "Words", "b.ann": "", "scan.pdf": "%PDF-1"})
    assert isinstance(read(folder / "a.txt"), Table)
    corpus = read(folder, format="plain")
    assert (corpus.format, texts(corpus)) == ("Plain text", [verse, "Words"])
    with pytest.raises(UserError, match="“word” is not a format"):
        read(folder, format="word")
