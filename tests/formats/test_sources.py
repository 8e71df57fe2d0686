import csv
import gzip
import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.experiments.datasets import load, stream
from rarefind.formats import shards
from tests.formats.contents import cells, quotes, texts

BOOKS = {"10.txt": "Tenth book", "2.txt": "Second book", "old/2.txt.gz": gzip.compress(b"Old one")}


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_ids_are_the_same_in_a_folder_moved_or_zipped(save, read, parse, tmp_path):
    folder = save(BOOKS)
    corpus = read(folder)
    assert corpus.ids == ("2.txt", "10.txt", "old/2.txt")
    in_zip = {f"main/{name}": text for name, text in BOOKS.items()} | {"__MACOSX/._2.txt": "x"}
    for again in (read(shutil.move(folder, tmp_path)), parse("books.zip", zipped(in_zip))):
        assert (again.ids, texts(again), again.files) == (corpus.ids, texts(corpus), corpus.files)


def test_added_documents_leave_the_earlier_ids_alone(save, read):
    first, added = save(BOOKS), save({"2.txt": "Another second"})
    corpus = read(first, added, first / "2.txt")
    assert corpus.ids == (*read(first).ids, "(2) 2.txt")


def test_stray_and_broken_files_are_listed_and_the_rest_load(save, read):
    strays = {"bad.xml": "<TEI>", "empty.txt": "", "scan.pdf": "%PDF-1", "README.md": "About"}
    strays["index.csv"] = "a,b\n1,2\n"
    corpus = read(save(BOOKS | strays | {".DS_Store": "x"}))
    assert len(corpus) == 3
    assert sorted(note.split()[2].rstrip(",") for note in corpus.notes) == sorted(strays)


def test_tables_with_the_same_columns_are_joined(save, read):
    files = {"a.csv": "x,label\n1,1\n", "b.csv": "Label;X\n4-;2,5\n", "c.csv": "p,q\n1,2\n"}
    table = read(save(files | {"notes.txt": "Some words."}))
    assert cells(table) == {"x": [1, 2.5], "label": ["1", "4-"]}
    assert sum(note.startswith("Left out") for note in table.notes) == 2


def test_copies_of_a_file_share_a_group(save, read):
    corpus = read(save(BOOKS | {"copy.txt": BOOKS["2.txt"]}))
    assert corpus.fields[corpus.default_group()] == ("2.txt", "10.txt", "2.txt", "old/2.txt")


def test_each_pair_of_copies_is_named(save, read):
    (note,) = read(save({"a.txt": "One", "b.txt": "Two", "c.txt": "One", "d.txt": "Two"})).notes
    assert note.startswith("c.txt is the same as a.txt; d.txt is the same as b.txt.")


def test_nothing_to_read(save, read, tmp_path):
    for path, message in (
        (tmp_path, "holds no files"),
        (tmp_path / "gone", "not found"),
        (save({"a.pdf": "%PDF", "b.pdf": "%PDF"}), "Nothing in data could be read"),
    ):
        with pytest.raises(UserError, match=message):
            read(path)


@pytest.mark.parametrize("name", ["a.zip", "a.txt.gz"])
def test_an_archive_that_expands_enormously_is_refused(parse, name):
    content = b"a " * 35_000_000
    with pytest.raises(UserError, match="unpacks to over"):
        parse(name, zipped({"a.txt": content}) if name == "a.zip" else gzip.compress(content))


def test_a_zip_with_a_damaged_name_in_a_header_is_refused(parse):
    damaged = zipped({"é.txt": "A book"}).replace("é".encode(), b"\xff\xff", 1)
    with pytest.raises(UserError, match=r"é\.txt"):
        parse("a.zip", damaged)


def test_gzip_that_holds_more_than_it_says_is_refused(parse):
    content = gzip.compress(b"1,a\n" * 9 + b" " * 70_000_000) + gzip.compress(b"\n")
    with pytest.raises(UserError, match="unpacks to over"):
        parse("a.csv.gz", content)


def test_a_source_is_read_by_workers_once_until_it_changes(save, processes):
    source = Source.at(folder := save(BOOKS))
    corpus = load(source, processes)
    assert cache.key_of(corpus) and load(source, processes) is corpus
    (folder / "2.txt").write_text("Second edition")
    assert texts(load(source, processes))[0] == "Second edition"


def long_files():
    rows = [{"text": f'Row {n} says\n"died" é', "label": [[0, 3, "x"]]} for n in range(40)]
    writer = csv.writer(sheet := io.StringIO())
    writer.writerows([["text", "label"], *([r["text"], json.dumps(r["label"])] for r in rows)])
    book = "######OpenITI#\n" + "".join(f"# @ISB@عن زيد@ISE@ قال\n~~{n}\n" for n in range(40))
    lines = "\n".join(map(json.dumps, rows))
    return {
        "a.jsonl": lines,
        "b.jsonl": lines.encode("utf-16"),
        "a.csv": sheet.getvalue(),
        "a": book,
    }


@pytest.mark.parametrize(("name", "content"), long_files().items(), ids=long_files())
def test_a_long_file_is_streamed_in_bounded_parts(save, read, inline, monkeypatch, name, content):
    path = save({name: content}) / name
    whole = read(path)
    for limit in ("SHARD_BYTES", "WHOLE_BYTES", "PART_CHARACTERS"):
        monkeypatch.setattr(shards, limit, 150)
    parts = list(stream(Source.at(path), lambda corpus: corpus, inline, []))
    assert len(parts) > 5 and max(len(part.codes) for part in parts) < 300
    joined = Corpus.join(parts)
    assert quotes(joined) == quotes(whole)
    assert joined.tokens.ids.tolist() == whole.tokens.ids.tolist()
    assert joined.ids == whole.ids or name == "a"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("今日米价上涨，市场上人很多。", "gbk"),
        ("吾輩は猫である。名前はまだ無い。", "shift_jis"),
        ("Dün akşam yağmur yağdı ve çocuklar dışarı çıkamadı.", "cp1254"),
        ("José y François", "cp1252"),
    ],
)
def test_older_encodings_are_told_even_among_many_numbers(parse, text, encoding):
    assert texts(parse("a.txt", text.encode(encoding))) == [text]
    numbers = "".join(f"{n / 7},{n}\n" for n in range(2000))
    table = parse("a.csv", f"x,name\n1,{text}\n{numbers}".encode(encoding))
    assert table["name"].text(0) == text


def test_a_damaged_byte_is_named_and_the_text_not_garbled(parse):
    with pytest.raises(UserError, match=r"after “.*حدثنا أحمد بن علي”"):
        parse("a.txt", ("حدثنا أحمد بن علي\n" * 50).encode().join([b"", b"\x92", b""]))


def test_names_in_a_zip_made_on_a_mac(read):
    corpus = read(Path(__file__).parents[1] / "inputs" / "made-by-finder.zip")
    assert corpus.fields["title"] == ("M\xfcller", "تاريخ بغداد")
