"""Feeds damaged files to each parser and loader. Anything but a clean refusal is a fault.

python -m benchmarks.fuzz [--parts tei,csv,...] [--seconds 180] [--seed 0]

The seeds are synthetic. A file that causes a fault is kept, and its place is printed.
"""

import argparse
import faulthandler
import hashlib
import io
import os
import random
import re
import shutil
import sqlite3
import tempfile
import traceback
import zipfile
from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import pandas as pd
import pyreadstat

from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.core.folders import SAMPLES
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Span
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments import study
from rarefind.experiments.datasets import load
from rarefind.experiments.overview import overview
from rarefind.experiments.recipe import Recipe
from rarefind.formats.speech import xwaves
from rarefind.formats.speech.elan import read_elan
from rarefind.formats.speech.textgrid import read_textgrid
from rarefind.formats.writing import write_documents, write_table
from rarefind.project import model_file, runs
from rarefind.project.project import Project
from rarefind.report.sheets import as_markdown

HANG_SECONDS = 60
INLINE = InlineExecutor()
PIECES = [
    *(bytes([byte]) for byte in b"\0\r\n\t \"',;<>{}[]%@#\\|-=:?\xff"),
    *(b"-1", b"0", b"1e999", b"9" * 30, b"null", b"NaN", b"[]", b"{}", b'""', b"true", b"0.5"),
    *(b"\\ud800", b"&#0;", b"&a;", b"<![CDATA[", "😀\u0301".encode(), b"\xef\xbb\xbf"),
]
TABLE = 'Title\n\nid;x;note;label\n007;0,5;"a;""b""";H*\n008;1.200,5;NA;=1\n9;?;c;H*\n10;2;d;4-\n'
TYPED = {
    "csv": {"a.csv": TABLE},
    "spaces": {"a.data": "A1  0.5 1e3 MIT\nA2  0.25 2 NUC\nA3 1 3 NUC\n"},
    "quotes": {"a.tsv": 'w\tn\tlabel\n"a\t1\tx\nb\t2\ty\nc"\t3\tx\n'},
    "weka": {"a.csv": "w,n,label\n'a, b',1,x\n'it\\'s',?,y\n"},
    "orange": {"a.tab": "w\tn\tk\ns\tc\tx y\nmeta\ta=b\tclass\na\t1\tx\nb\t?\ty\n"},
    "catalogue": {"a.txt": "Ann", "b.txt": "Bo", "c.csv": "file,title,date\na.txt,A,1861\nb,B,\n"},
    "arff": {
        "a.arff": "% c\n@relation r\n@attribute 'a b' real [0,1]\n@attribute s string\n"
        "@attribute d date 'y'\n@attribute c {x,'y z'}\n@outputs c\n@data\n"
        "1,'it\\'s',1999,x % c\n{0 2,3 'y z'},{2}\n?,?,?,?\n"
    },
    "libsvm": {"a.svm": "# c\n+1 qid:1 1:0.5 3:-2e1\n-1 qid:2 2:1 # c\n"},
    "tei": {
        "a.xml": '<!DOCTYPE TEI [<!ENTITY a "b">]><TEI><teiHeader><title>T</title>'
        '<date when="1861"/>'
        '</teiHeader><text><pb n="1"/><cb/><div type="x"><p>A&mdash;<choice><sic>b</sic><corr>c'
        '</corr></choice> <lb break="no"/>d</p><milestone unit="column"/></div>e<p>f-<lb/>g<del>h'
        '<pb ed="B"/></del><note place="foot">i</note><gap/><app><rdg>j</rdg></app><note>k</note>'
        '<delSpan spanTo="#m"/><rs subtype="y">l</rs><anchor xml:id="m"/></p></text></TEI>'
    },
    "markdown": {
        "0300A.B.T1-ara1": "######OpenITI#\n#META#Header#End#\n### | باب\n# @ISB@حدثنا ms1\n"
        "~~زيد@ISE@ %~% @x_Start@قال PageV01P002\n"
        "### @ RAW PageBegV100P3 FolioV00P1a ![a](b.png) YB10 @QUR$1_1-2@08 ~!~ نعم ~!!~\n",
        "isnadTaggedLocations.json": '{"text":"T_1","taggedSections":[[1,6]]}\n',
    },
    "webanno": {
        "a.tsv": "#FORMAT=WebAnno TSV 3.3\n#T_SP=c.Span|value\n\n#Text=😀 Ann\n1-1\t0-2\t😀\t"
        "A[1]|*\n1-2\t3-6\tAnn\tA[1]\n\n#Text=B\n2-1\t7-8\tB\t_\n"
    },
    "html": {
        "a.html": '<meta charset=utf-8><title>T</title>A<sup><a href="#n">1</a></sup><del>b</del>'
        '<span class="pagenum">[2]</span><i class="sidenote">c</i><br><pre>d-\ne<b>f</b></pre>'
    },
    "alto": {
        "a.xml": '<alto><Layout><Page PHYSICAL_IMG_NR="1"><TextBlock ID="a" IDNEXT="a"><TextLine '
        'HPOS="1" HEIGHT="2"><String CONTENT="ﬁ"/><HYP CONTENT="-"/></TextLine><TextLine>'
        '<String CONTENT="ne"/></TextLine></TextBlock></Page></Layout></alto>'
    },
    "page": {
        "a.xml": '<PcGts><Page><ReadingOrder><RegionRefIndexed index="1" regionRef="a"/>'
        '</ReadingOrder><TextRegion id="a" type="page-number"><TextLine><Coords points="1,2 3,4"/>'
        "<TextEquiv><Unicode>Ann</Unicode></TextEquiv></TextLine></TextRegion></Page></PcGts>"
    },
    "hocr": {
        "a.hocr": '<div class=ocr_page title="lpageno 2"><p><span class="ocr_line" title="bbox 1 2 '
        '3 4"><span class=ocrx_word><span class=ocrx_cinfo>A</span></span></span>b<br>c</p></div>'
    },
    "wrapped": {"a.txt": "She died. It was on a Mon-\nday in the ﬁrst week of the\r\n\f" * 3},
    "conll": {"a.conll": "-DOCSTART- O\n\n# c\nAnn N B-PER\nLee N I-PER\n\ngo V O\n"},
    "conllu": {
        "a.conllu": "# newdoc id = a\n1-2\tDel\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n"
        "1\tDe\tde\tADP\t_\t_\t0\troot\t_\tNE=B-LOC\n2\tel\tel\tDET\t_\t_\t1\tdet\t_\tNE=O\n\n"
    },
    "hipe": {
        "a.tsv": "TOKEN\tNE-COARSE-LIT\tMISC\n# document_id = a\n# date = 1861-01-02\n"
        "Ann\tB-pers\tNoSpaceAfter\n#\tO\tEndOfSentence\n"
    },
    "xmi": {
        "a.xmi": '<?xml version="1.1"?><x:XMI xmlns:x="x"><Name x:id="2" sofa="1" begin="3" '
        'end="6" ok="true" kind="PER"/><Sofa x:id="1" sofaString="😀&#12;Ann"/>'
        '<View sofa="1" members="2"/></x:XMI>'
    },
    "doccano": {
        "a.jsonl": '{"id":1,"text":"😀 Ann","label":[[3,6,"x"]],"Comments":[]}\n',
        "b.jsonl": '{"id":1,"text":"😀 Ann","annotations":[{"start_offset":3,"end_offset":6,'
        '"label":4,"user":1}]}\n',
    },
    "prodigy": {
        "a.jsonl": '{"text":"Ann died","spans":[{"start":0,"end":3,"label":"x"}],"answer":"reject",'
        '"_input_hash":1,"_view_id":"ner"}\n{"text":"Hay","accept":["y"],"answer":"accept"}\n'
    },
    "label-studio-tasks": {
        "a.json": '[{"data":{"text":"😀\\r\\nAnn"},"annotations":[{"result":[{"value":{"start":3,'
        '"end":6,"text":"Ann","taxonomy":[["a","b"]]}}]}]},{"text":"Hay","id":2,"kind":"x",'
        '"more":{"choices":["y"]},"annotator":1,"annotation_id":2}]',
        "b.csv": 'annotation_id,annotator,id,label,text\n1,1,1,"[{""start"":0,""end"":3,'
        '""text"":""Ann"",""labels"":[""x""]}]",Ann died at home\n2,2,1,,Ann died at home\n',
    },
    "brat": {"a.txt": "😀 Ann\r\nLee", "a.ann": "T1\tPER 2 5;7 10\tAnn Lee\nA1\tOrigin T1 read\n"},
}
XWAVES = {
    "a.words": "signal a\nseparator ;\nnfields 1\n#\n 0.25 121 Ann; x\n 0.5 121 died\n",
    "a.tones": "#\n 0.1 115 H*\n 0.5 115 L-L%\n",
    "a.ala": "H# 0 4\nAE+1 4 10\nN 14 6\n>Ann\n",
}
PACKED = {
    "docx": {
        "word/document.xml": "<d><p><pPr><rPr><del/></rPr></pPr><r><rPr><vanish val='0'/></rPr>"
        "<t>Ann</t><footnoteReference id='1'/><br/></r></p></d>",
        "word/footnotes.xml": "<f><footnote id='1'><p><t>Note</t></p></footnote></f>",
        "_rels/.rels": "<R><R Type='a/officeDocument' Target='/word/document.xml'/></R>",
    },
    "odt": {
        "content.xml": "<d><p>Ann<s/><note><p>Note</p></note><annotation>c</annotation></p></d>"
    },
}
# With no table of offsets, which PDFium rebuilds, so that damage does not merely shift them.
PDF = (
    "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R/PageLabels<</Nums[0<</S/r/P(a)>>]>>>>endobj\n"
    "2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n3 0 obj<</Type/Page/Contents 4 0 R>>endobj\n"
    "4 0 obj<<>>stream\nBT /F 9 Tf 12 TL 9 99 Td (Ann di-) Tj T* (ed) Tj T* T* (Hay) Tj ET\n"
    "endstream endobj\ntrailer<</Root 1 0 R>>"
)
TYPED["pdf"] = {"a.pdf": PDF}
EXPORTED = {"jsonl": ".jsonl", "label-studio": ".json", "stand-off": ".xml", "own-conll": ".conll"}
EXPORTED |= {"text-csv": ".csv", "zip": ".zip"}
DOCUMENT = Document(
    "a", "😀 Ann\r\ndied", (Span(2, 5, "x", False),), ((0, 7),), {"date": "1861"}, ((0, "p. 1"),)
)
MODELS = {
    "table-model": ("accents.csv", ("linear-svm", "rbf-svm", "logistic", "forest", "boosting")),
    "text-model": ("hadith/labelled", ("auto", "crf")),
}
PARTS = (
    *TYPED,
    *PACKED,
    *EXPORTED,
    "xlsx",
    "parquet",
    "sav",
    "dta",
    "xwaves",
    "textgrid",
    "elan",
    "project",
    *MODELS,
)


@dataclass(frozen=True)
class Target:
    seeds: list[dict[str, bytes]]
    use: Callable[[Path], object]


def mutated(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 1, 1, 4, 20))
        if chance.random() < 0.4 and (word := re.compile(rb"\w+").search(data, start)):
            start, end = word.span()
        other = data[chance.randrange(len(data) + 1) :][: chance.choice((3, 30))]
        same_size = chance.randbytes(len(data[start:end]))
        piece = chance.choice((b"", chance.choice(PIECES), chance.choice(PIECES), other, same_size))
        repeats = 20_000 if chance.random() < 0.01 and len(piece) < 100 else 1
        data = data[:start] + piece * repeats + (data[end:] if chance.random() > 0.02 else b"")
    return data


def overwritten(data: bytes, chance: random.Random) -> bytes:
    """Of the same length, so that a binary file's layout mostly survives."""
    start = chance.randrange(len(data) or 1)
    piece = chance.choice((chance.randbytes(1), b"\xff" * 4, b"\0" * 4, b"\x7f"))
    return (data[:start] + piece + data[start + len(piece) :])[: len(data)]


def damaged(data: bytes, chance: random.Random) -> bytes:
    """Archives are mostly damaged inside, with their checksums put right, to get past those."""
    if data.startswith(b"SQLite") and chance.random() < 0.7:
        return damaged_database(data, chance)
    if data.startswith(b"PK") and chance.random() < 0.9:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        name = model_file.BODY if model_file.BODY in members else chance.choice(list(members))
        members[name] = damaged(members[name], chance)
        if name == model_file.BODY:
            digest = {"sha256": hashlib.sha256(members[name]).hexdigest()}
            manifest = msgspec.json.decode(members[model_file.MANIFEST]) | digest
            members[model_file.MANIFEST] = msgspec.json.encode(manifest)
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, member in members.items():
                archive.writestr(name, member)
        return packed.getvalue()
    if data.startswith(b"\x93NUMPY") and (inner := data.find(b"PK\3\4", 128, 132)) > 0:
        return data[:inner] + overwritten(data[inner:], chance)
    binary = data.startswith((b"SQLite", b"PK", b"PAR1", b"$FL", b"<stata", b"\x93NUMPY"))
    return overwritten(data, chance) if binary and chance.random() < 0.8 else mutated(data, chance)


def damaged_database(data: bytes, chance: random.Random) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data)
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        (table,) = chance.choice(tables)
        rows = database.execute(f"SELECT rowid, * FROM {table}")
        names, found = [column[0] for column in rows.description], rows.fetchall()
        if not found:
            return data
        row, index = chance.choice(found), chance.randrange(1, len(names))
        value = row[index]
        if isinstance(value, bytes):
            value = damaged(value, chance)
        else:
            value = mutated(str(value).encode(), chance).decode(errors="replace")
        try:
            with database:
                change = f"UPDATE {table} SET {names[index]} = ? WHERE rowid = ?"
                database.execute(change, [value, row[0]])
        except sqlite3.Error:  # a constraint forbids it
            return overwritten(data, chance)
        return database.serialize()


def open_data(folder: Path) -> None:
    data = load(Source.at(next(folder.glob("*.zip"), folder)), INLINE)
    overview(data, next(iter(data.span_counts()), None) if isinstance(data, Corpus) else None)
    if isinstance(data, Corpus):
        write_documents(folder.with_suffix(".jsonl"), data.documents())


def open_project(folder: Path) -> None:
    with Project(folder / "a.rarefind", read_only=True) as project:
        _ = project.source, project.choice, project.log.in_force()
        for saved in runs.saved_runs(project):
            study.summary(runs.load_run(project, saved.id))


def target(part: str, scratch: Path) -> Target:
    if part in TYPED:
        return Target([{name: text.encode() for name, text in TYPED[part].items()}], open_data)
    if part in PACKED:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, text in PACKED[part].items():
                archive.writestr(name, text)
        return Target([{f"a.{part}": packed.getvalue()}], open_data)
    if part == "xwaves":
        seeds = [{name: text.encode()} for name, text in XWAVES.items()]
        return Target(seeds, lambda folder: xwaves.read(next(folder.iterdir())))
    if part == "elan":
        seeds = [{"a.eaf": (Path(__file__).parents[1] / "tests/inputs/dependent.eaf").read_bytes()}]
        return Target(seeds, lambda folder: read_elan(folder / "a.eaf"))
    if part == "textgrid":
        seeds = [{"a.TextGrid": min((SAMPLES / "speech").rglob("*.TextGrid")).read_bytes()}]
        return Target(seeds, lambda folder: read_textgrid(folder / "a.TextGrid"))
    if part in MODELS:
        return model_target(*MODELS[part], scratch)
    path = scratch / f"a{EXPORTED.get(part, '.rarefind' if part == 'project' else '.' + part)}"
    if part in EXPORTED:
        write_documents(path, [DOCUMENT, replace(DOCUMENT, id="b")])
    elif part in ("sav", "dta"):
        frame = pd.DataFrame({"x": [0.5, None], "word": ["a", "é"], "label": [1, 2]})
        write = pyreadstat.write_sav if part == "sav" else pyreadstat.write_dta
        write(frame, path, variable_value_labels={"label": {1: "yes", 2: "no"}})
    elif part == "project":
        make_project(path)
    else:
        (scratch / "t.csv").write_text(TABLE)
        write_table(path, load(Source.at(scratch / "t.csv"), INLINE))
    return Target(
        [{path.name: path.read_bytes()}], open_project if part == "project" else open_data
    )


def make_project(path: Path) -> None:
    recipe = Recipe(
        Source.at(SAMPLES / "accents.csv"), models=("logistic",), balances=("none",), folds=2
    )
    study_data = study.gather(recipe, INLINE)
    planned = study.plan_study(recipe, study_data, INLINE)
    (whole,) = deque(study.run_study(planned, study_data, INLINE), maxlen=1)
    with Project.create(path, recipe.source) as project:
        runs.extend_run(project, runs.begin_run(project, planned, "a run"), planned, whole)
        project.log.record([decide(Corpus.of([DOCUMENT]), Action.ACCEPT, "x", 1, 2)])


def model_target(sample: str, models: tuple[str, ...], scratch: Path) -> Target:
    source, seeds, path = Source.at(SAMPLES / sample), [], scratch / "model"
    for model in models:
        recipe = Recipe(source, models=(model,))
        model_file.save_model(study.train_model(recipe, study.gather(recipe, INLINE), INLINE), path)
        seeds.append({"model": path.read_bytes()})
    is_table = sample.endswith(".csv")
    new = source if is_table else Source.at(min((SAMPLES / sample).glob("0*")))

    def load_and_apply(folder: Path) -> None:
        out = scratch / ("out.csv" if is_table else "out.jsonl")
        study.apply_model(model_file.load_model(folder / "model"), new, out, INLINE)

    return Target(seeds, load_and_apply)


def cpu_seconds() -> float:
    """With those of the processes that a reader starts."""
    return sum(os.times()[:4])


def fuzz(part: str, seconds: float, seed: int, root: Path) -> tuple[str, int, int, int, float]:
    (scratch := root / part).mkdir()
    chosen, chance = target(part, scratch), random.Random(seed)
    tried = refused = 0
    faults: set[str] = set()
    slowest, deadline = 0.0, cpu_seconds() + seconds
    while (started := cpu_seconds()) < deadline:
        tried += 1
        (folder := scratch / str(tried)).mkdir()
        files = dict(chance.choice(chosen.seeds))
        name = chance.choice(list(files))
        for each, data in (files | {name: damaged(files[name], chance)}).items():
            (folder / each).write_bytes(data)
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            chosen.use(folder)
        except UserError:
            refused += 1
        except Exception as error:
            where = [
                f for f in traceback.extract_tb(error.__traceback__) if "rarefind" in f.filename
            ]
            if (
                fault := f"{type(error).__name__} at {where[-1].filename}:{where[-1].lineno}"
            ) not in faults:
                faults.add(fault)
                print(f"{fault}: {str(error)[:150]} ({folder})", flush=True)
                continue
        finally:
            faulthandler.cancel_dump_traceback_later()
        slowest = max(slowest, cpu_seconds() - started)
        shutil.rmtree(folder)
        if chosen.use is open_data:
            shutil.rmtree(root / "cache", ignore_errors=True)
    return part, tried, refused, len(faults), slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", default=",".join(PARTS))
    parser.add_argument("--seconds", type=float, default=180, help="of CPU, for each part")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    faulthandler.enable()
    root = Path(tempfile.mkdtemp(prefix="rarefind-fuzz-"))
    os.environ["RAREFIND_CACHE"] = str(root / "cache")
    rows = [fuzz(p, arguments.seconds, arguments.seed, root) for p in arguments.parts.split(",")]
    columns = ("Parser", "Files", "Refused cleanly", "Faults", "Slowest, s")
    print(as_markdown(Sheet("Fuzzing", columns, tuple(rows))))
    if any(row[3] for row in rows):
        raise SystemExit(1)
    shutil.rmtree(root)


if __name__ == "__main__":
    main()
