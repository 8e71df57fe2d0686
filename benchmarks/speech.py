"""Recordings: accuracy, agreement with Praat, extraction speed and the inspector's response.

python -m benchmarks.speech DATA_FOLDER [--parts accuracy,praat,extraction,inspector,keys,browsing]
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np
import parselmouth
import soundfile
from PySide6.QtTest import QTest

from benchmarks.driver import Driver, driving
from rarefind.core.folders import SAMPLES
from rarefind.core.processes import ProcessExecutor
from rarefind.data.decisions import Action
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.repairs import RepairKind
from rarefind.data.source import Source, SpeechOptions
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech.exporting import RowPredictions, export_textgrids
from rarefind.experiments.study import gather, plan_study, run_study, summary
from rarefind.formats.speech.textgrid import read_textgrid, textgrid_text
from rarefind.gui.data.page import DataPage
from rarefind.gui.deferred import nothing_deferred
from rarefind.gui.review.page import ReviewPage
from rarefind.report.sheets import as_markdown
from rarefind.review.items import Item
from rarefind.review.rows.transcribing import ANNOTATE
from rarefind.speech.alignment import words_of
from rarefind.speech.word_labels import read_labels
from tests.speech.making import as_praat_reads, members, texts

Rows = Iterator[tuple[Cell, ...]]
DERRY = SpeechOptions(tier="phono", commonest=5)
EMODB = SpeechOptions(labels="labels.csv")
TUNES = SpeechOptions(commonest=5)
CORPORA = {"derry": DERRY, "emodb": EMODB, "tunes": TUNES}
STUDIES = (
    ("derry", DERRY),
    ("derry", replace(DERRY, features="paper")),
    ("emodb", EMODB),
    ("emodb", replace(EMODB, features="paper")),
    ("emodb", replace(EMODB, normalise="none")),
    ("tunes", TUNES),
)


def accuracy(data: Path, _: Path) -> Rows:
    return _recalls(data, STUDIES)


def neural(data: Path, _: Path) -> Rows:
    """Needs the add-on: rarefind add-on whisper-small."""
    return _recalls(data, [(n, replace(each, features="neural")) for n, each in CORPORA.items()])


def _recalls(data: Path, studies: Sequence[tuple[str, SpeechOptions]]) -> Rows:
    yield "Data", "Features", "Normalised by", "AR, auto", "AR, weighted linear SVM"
    with ProcessExecutor() as executor:
        for name, options in studies:
            source = Source((str(data / name),), speech=options)
            recipe = Recipe(source, models=("auto", "linear-svm"), balances=("weight",))
            recipe = replace(recipe, leave_one_group_out=True)
            study_data = gather(recipe, executor)
            *_, run = run_study(plan_study(recipe, study_data, executor), study_data, executor)
            recalls = {r["model"]: r["average_recall"] for r in summary(run)["results"]}
            settled = study_data.data.speech
            yield name, settled.features, settled.normalise, recalls["auto"], recalls["linear-svm"]


def praat(data: Path, scratch: Path) -> Rows:
    yield "Against Praat's own queries", "Agreeing", "Of"
    grids = sorted(p for name in ("tobi", "formats") for p in (data / name).rglob("*.TextGrid"))
    same = sum(members(read_textgrid(path)) == as_praat_reads(path) for path in grids)
    yield "TextGrids of tobi and formats, every member of every tier", same, len(grids)

    expected = set()
    for sound in sorted((data / "tobi").rglob("*.wav")):
        grid = sound.with_name(sound.stem.removeprefix("bdc-") + ".TextGrid")
        tiers = dict(as_praat_reads(grid))
        for start, end, word in tiers.get("words") or tiers["Text"]:
            if any(map(str.isalpha, word)):
                tones = tiers.get("tones") or tiers["Tone"]
                inside = [tone for at, tone in tones if start <= at < end and tone != "HiF0"]
                expected.add((sound.name, start, end, word, "".join(inside)))
    with ProcessExecutor() as executor:
        found: dict[tuple, str] = {}
        for task in ("accent", "accent-type", "phrase-accent", "boundary-tone"):
            table = load(Source((str(data / "tobi"),), speech=SpeechOptions(task)), executor)
            names = (Path(name).name for name in texts(table, "file"))
            places = zip(names, table["start"].numbers, table["end"].numbers, strict=True)
            for place, word, label in zip(
                places, texts(table, "word"), texts(table, "label"), strict=True
            ):
                found[*place, word] = "" if task == "accent" else found[*place, word] + label
        ours = {(*word, tones) for word, tones in found.items()}
        yield "Words of tobi, each with its tones", len(ours & expected), len(ours | expected)

        source = Source((str(data / "derry"),), speech=DERRY)
        table = load(source, executor)
        predicted = RowPredictions(table, dict(enumerate(texts(table, "label"))))
        export_textgrids(source, [predicted], (), scratch / "export", executor)
    copies = sorted((scratch / "export").rglob("*.TextGrid"))
    unchanged = 0
    for copy in copies:
        original = as_praat_reads(data / "derry" / copy.relative_to(scratch / "export"))
        unchanged += as_praat_reads(copy)[: len(original)] == original
    yield "Exports of derry, with the original tiers unchanged", unchanged, len(copies)


def extraction(data: Path, scratch: Path) -> Rows:
    """The peer is a plain script that takes only the contours, at Praat's standard settings."""
    yield "Data", "Sound (s)", "Ours (s)", "× real time", "Parselmouth script (s)", "Again (s)"
    for name, options in CORPORA.items():
        began, seconds = time.perf_counter(), 0.0
        for path in _sounds(data / name):
            sound = parselmouth.Sound(str(path))
            seconds += sound.duration
            sound.to_pitch(0.01), sound.to_intensity(), sound.to_mfcc(time_step=0.01)
        peer = time.perf_counter() - began
        os.environ["RAREFIND_CACHE"] = str(scratch / name)
        taken = []
        for _ in range(2):
            began = time.perf_counter()
            with ProcessExecutor(2) as executor:
                load(Source((str(data / name),), speech=options), executor)
            taken.append(time.perf_counter() - began)
        yield name, round(seconds), taken[0], round(seconds / taken[0]), peer, taken[1]


def encoding(data: Path, scratch: Path) -> Rows:
    """All of `--features neural` from an empty cache, on two workers."""
    yield "Data", "Sound (s)", "Ours (s)", "× real time"
    for name, options in CORPORA.items():
        seconds = sum(soundfile.info(path).duration for path in _sounds(data / name))
        os.environ["RAREFIND_CACHE"] = str(scratch / f"{name}-neural")
        began = time.perf_counter()
        with ProcessExecutor(2) as executor:
            load(Source((str(data / name),), speech=replace(options, features="neural")), executor)
        taken = time.perf_counter() - began
        yield name, round(seconds), taken, round(seconds / taken)


def _sounds(folder: Path) -> list[Path]:
    return [*folder.rglob("*.flac"), *folder.rglob("*.wav")]


def _an_hour(path: Path) -> None:
    """The synthetic sample's recordings, end to end, over and over."""
    marks: dict[str, list[tuple[float, float, str]]] = {"words": [], "tones": [], "breaks": []}
    sounds = {each: soundfile.read(each)[0] for each in sorted(SAMPLES.glob("speech/*/*.ogg"))}
    grids = {each: read_textgrid(each.with_suffix(".TextGrid")) for each in sounds}
    now, noise = 0.0, np.random.default_rng(0)
    with soundfile.SoundFile(path, "w", 16_000, 1) as file:
        for each in cycle(sounds):
            if now >= 3600:
                break
            file.write(sounds[each] * noise.uniform(0.5, 1))
            for tier in grids[each].tiers:
                placed = zip(tier.starts, tier.ends, tier.labels, strict=True)
                marks[tier.name] += [(now + a, now + b, label) for a, b, label in placed]
            now += grids[each].span[1]
    tiers = (Tier(n, n != "words", (0, now), *zip(*m, strict=True)) for n, m in marks.items())
    text = textgrid_text(Annotation((0, now), tuple(tiers)))
    path.with_suffix(".TextGrid").write_text(text, encoding="utf-8")


def inspector(_: Path, scratch: Path) -> Rows:
    yield (
        "An hour as",
        "Errors",
        "Median (ms)",
        "Slowest",
        "Median CPU",
        "Most CPU",
        "Longest stall",
    )
    os.environ["RAREFIND_HOME"] = str(scratch / "home")
    with driving() as driver:
        for suffix in ("wav", "mp3"):
            (folder := scratch / suffix).mkdir()
            _an_hour(folder / f"hour.{suffix}")
            taken = np.array(list(_open_errors(driver, folder))) * 1000
            figures = np.column_stack([np.median(taken, axis=0), taken.max(axis=0)]).ravel()
            yield suffix, len(taken), *map(round, figures), round(driver.take_stall())


def _open_errors(driver: Driver, folder: Path) -> Iterator[tuple[float, float]]:
    """The wall and CPU seconds from choosing each error to its having been painted."""
    workspace = driver.workspace
    workspace.open_source(Source((str(folder),), speech=SpeechOptions("accent-type")))
    driver.settle()
    recipe = workspace.recipe(group="", folds=2, models=("logistic",), balances=("weight",))
    workspace.studies.start(recipe)
    driver.settle()
    driver.window.go("review")
    driver.settle()
    page = driver.window.view(ReviewPage)
    canvas = page.desk.pane.inspector.sound.canvas
    driver.take_stall()
    for line in range(1, min(41, len(page.desk.list.rows.items))):
        wall, cpu = time.perf_counter(), time.process_time()
        page.desk.list.rows.selectRow(line)
        while canvas.excerpt is None or not nothing_deferred():
            driver.wait(0.001)
        canvas.repaint()
        page.desk.pane.inspector.contours.drawing.viewport().repaint()
        yield time.perf_counter() - wall, time.process_time() - cpu
        driver.wait(0.05)


def browsing(_: Path, scratch: Path) -> Rows:
    """On the Data page, from each action to its having been painted."""
    yield "In an hour of WAV", "Median (ms)", "Slowest", "Median CPU", "Most CPU"
    os.environ["RAREFIND_HOME"] = str(scratch / "home")
    (folder := scratch / "browsed").mkdir()
    _an_hour(folder / "hour.wav")
    with driving() as driver:
        driver.workspace.open([folder])
        driver.settle()
        browser = driver.window.view(DataPage).recordings.browser
        canvas, repairer = browser.sound.canvas, browser.repairer

        def halve(_: int) -> None:
            canvas.select(canvas.focus)
            repairer.repair(RepairKind.HALVE)

        for name, action, times in (
            ("Go to a word", lambda n: browser.rows.selectRow(97 * n), 40),
            ("Halve its pitch", halve, 5),
            ("Scroll, 60 s in view", lambda n: canvas.look(80 * n, 80 * n + 60), 20),
        ):
            taken = []
            for number in range(1, times + 1):
                wall, cpu, before = time.perf_counter(), time.process_time(), canvas.excerpt
                action(number)
                while canvas.excerpt in (None, before):
                    driver.wait(0.001)
                canvas.repaint()
                taken.append((time.perf_counter() - wall, time.process_time() - cpu))
                driver.settle()
            figures = np.column_stack([np.median(taken, axis=0), np.max(taken, axis=0)]).ravel()
            yield name, *map(round, 1000 * figures)


def keys(_: Path, scratch: Path) -> Rows:
    """From a key to the next word's having been painted, with retraining going on."""
    yield "In an hour-long file", "Keys", "Median (ms)", "Slowest", "Median CPU", "Most CPU"
    os.environ["RAREFIND_HOME"] = str(scratch / "home")
    (folder := scratch / "keys").mkdir()
    _an_hour(folder / "hour.wav")
    with driving() as driver:
        workspace = driver.workspace
        list(_open_errors(driver, folder))
        yield "Correcting a study's words", *_time_keys(driver, "r" * 40)
        grid = read_textgrid(path := folder / "hour.TextGrid")
        path.write_text(textgrid_text(replace(grid, tiers=(grid.tier("words"),))), encoding="utf-8")
        workspace.reread(Source.at(folder))
        driver.settle()
        workspace.open_review(ANNOTATE)
        driver.settle()
        yield "Annotating, at the start", *_time_keys(driver, "n1q1aqlaa" * 12)
        session = driver.window.view(ReviewPage).session
        review, words = session.review, words_of(grid.tier("words"))
        labels = read_labels(words, grid.tier("tones"), grid.tier("breaks"))[: len(words) - 200]
        review.annotations.record(
            review.annotations.decide(Action.RELABEL, review.name, Item(row), value=each.text)
            for row, each in enumerate(labels)
        )
        session.do(review.resume)
        driver.settle()
        yield f"Annotating, after {len(labels):,} words", *_time_keys(driver, "n1q1aqlaa" * 12)


def _time_keys(driver: Driver, typed: str) -> tuple[int, ...]:
    desk = driver.window.view(ReviewPage).desk
    if hasattr(desk.pane, "sound"):
        desk.pane.sound.play_each.setChecked(False)
    canvas, taken = (getattr(desk.pane, "inspector", None) or desk.pane).sound.canvas, []
    for key in typed:
        wall, cpu = time.perf_counter(), time.process_time()
        QTest.keyClick(desk.list.rows, key)
        while canvas.excerpt is None or not nothing_deferred():
            driver.wait(0.001)
        driver.window.repaint()
        taken.append((time.perf_counter() - wall, time.process_time() - cpu))
        driver.wait(0.1)
    figures = np.column_stack([np.median(taken, axis=0), np.max(taken, axis=0)]).ravel()
    return len(taken), *map(round, 1000 * figures)


PARTS = {part.__name__: part for part in (accuracy, praat, extraction, inspector, keys, browsing)}
WITH_ADD_ON = {part.__name__: part for part in (neural, encoding)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default=",".join(PARTS), help="also: neural, encoding")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.parts.split(","):
            header, *rows = (PARTS | WITH_ADD_ON)[name](arguments.data.absolute(), Path(scratch))
            print(as_markdown(Sheet(name.title(), header, tuple(rows))), flush=True)


if __name__ == "__main__":
    main()
