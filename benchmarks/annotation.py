"""Annotating Derry utterances from their words alone, by keys in the real window.

python -m benchmarks.annotation DATA_FOLDER [--utterances 20] [--pictures FOLDER]

The labels are model-labelled: this script copies each accent from the tier that it removed, and
ends every utterance with L-L% and break 4. Praat then reads the export.
"""

import argparse
import os
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.driver import Driver, driving
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.formats.speech.textgrid import read_textgrid, textgrid_text
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.widgets import dialogs
from rarefind.project import review_records
from rarefind.report.sheets import as_markdown
from rarefind.review.rows.transcribing import ANNOTATE
from rarefind.speech.alignment import words_of
from rarefind.speech.inventory import keyed
from rarefind.speech.word_labels import read_labels
from tests.speech.making import as_praat_reads

_UNLABELLED = 10  # more utterances, which must stay unknown


def copy_without_accents(derry: Path, folder: Path, count: int) -> list[list[str]]:
    """Of two speakers. Returns each word's accent, by utterance, in the order of the copies."""
    speakers = sorted({path.parent for path in derry.rglob("*.TextGrid")})[:2]
    grids = [path for each in speakers for path in sorted(each.glob("*.TextGrid"))]
    accents = []
    for path in sorted(random.Random(0).sample(grids, count)):
        grid, copy = read_textgrid(path), folder / path.parent.name / path.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        kept = tuple(tier for tier in grid.tiers if tier.name != "phono")
        copy.write_text(textgrid_text(replace(grid, tiers=kept)), encoding="utf-8")
        shutil.copy(path.with_suffix(".flac"), copy.parent)
        labels = read_labels(words_of(grid.tier("ortho")), grid.tier("phono"), None)
        accents.append([each.accent or "" for each in labels])
    return accents


def annotate(
    driver: Driver, folder: Path, accents: list[list[str]], pictures: Path | None
) -> Counter:
    workspace, counts = driver.workspace, Counter[str]()
    workspace.open([folder])
    driver.settle()
    scheme = keyed(sorted({a for each in accents for a in each if a}), [("L-L%", "4")], "14")
    review_records.keep_inventory(workspace.project, scheme)
    workspace.open_review(ANNOTATE)
    driver.settle()
    driver.window.activateWindow()
    driver.settle()
    page, keys = (
        driver.window.view(ReviewPage),
        {s.label: s.key for s in scheme.symbols} | {"": "N"},
    )
    review = page.session.review
    page.desk.pane.sound.play_each.setChecked(False)
    for number, utterance in enumerate(accents):
        for at, accent in enumerate(utterance):
            edge = "L-L%" * (at == len(utterance) - 1)
            shown = review.proposal(review.in_hand)
            typed = keys[accent] * (shown.accent != accent)
            typed += "A" if shown.edge == edge else keys[edge or "1"]
            for key in typed:
                QTest.keyClick(QApplication.focusWidget(), key.lower())
            driver.settle()
            half = "first" if number < len(accents) / 2 else "second"
            counts.update({"words": 1, "keys": len(typed), half: 1, f"{half} taken": typed == "A"})
            if pictures and (number, at) == (len(accents) - 1, 1):
                driver.window.grab().save(str(pictures / "annotating.png"))
    dialogs.choose_folder = lambda *_, **__: folder.parent
    page.desk.pane.sound.export.click()
    driver.settle()
    return counts


def checked_by_praat(export: Path, accents: list[list[str]]) -> Iterator[tuple[Cell, ...]]:
    right = agreeing = blank = 0
    for number, path in enumerate(sorted(export.rglob("*.TextGrid"))):
        tiers = dict(as_praat_reads(path))
        tones, breaks = tiers["tones (corrected)"], dict(tiers["breaks (corrected)"])
        if number >= len(accents):
            blank += not (tones or breaks)
            continue
        words = [(start, end) for start, end, text in tiers["ortho"] if text.strip()]
        for (start, end), accent in zip(words, accents[number], strict=True):
            right += "".join(text for time, text in tones if start < time < end) == accent
            agreeing += (breaks[end], dict(tones).get(end)) in (("4", "L-L%"), ("1", None))
    words = sum(map(len, accents))
    yield "Words in which Praat finds the accent given", right, words
    yield "Words whose edge tone and break agree", agreeing, words
    yield "Utterances not gone through, and left blank", blank, _UNLABELLED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--utterances", type=int, default=20)
    parser.add_argument("--pictures", type=Path)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["RAREFIND_HOME"], folder = f"{scratch}/home", Path(scratch, "derry")
        accents = copy_without_accents(asked.data / "derry", folder, asked.utterances + _UNLABELLED)
        with driving() as driver:
            driver.window.resize(1366, 768)
            counts = annotate(driver, folder, accents[: asked.utterances], asked.pictures)
        rows = [
            ("Keys, for so many words", counts["keys"], counts["words"]),
            *(
                (f"Proposals taken, {h} half", counts[f"{h} taken"], counts[h])
                for h in ("first", "second")
            ),
            *checked_by_praat(Path(scratch, "derry TextGrids"), accents[: asked.utterances]),
        ]
    print(as_markdown(Sheet("Annotating Derry", ("", "Count", "Of"), tuple(rows))))


if __name__ == "__main__":
    main()
