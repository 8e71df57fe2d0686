"""Two labellers: a second tier, a folder, a labels file or a project."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, confusion_matrix

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.datasets import load
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.project.labellers import import_labeller, labellers
from rarefind.project.project import Project
from rarefind.review.annotations import Annotations
from rarefind.review.labellers.offering import compare_with, rival_tiers
from rarefind.review.labellers.settling import SettlingReview
from rarefind.review.rows.transcribing import TranscriptionItems, TranscriptionReview
from rarefind.review.rows.words import WordItems
from rarefind.speech.inventory import Symbol, SymbolKind, proposed_inventory
from tests.speech.making import (
    BREAKS,
    TONES,
    WORDS,
    as_praat_reads,
    grid,
    intervals,
    points,
    recording,
)

THEIRS = points("tones B", (0.4, "L*"), (0.8, "!H*"), (1.0, "H-H%"), (1.2, "L+H*"), (1.6, "L-L%"))


@pytest.fixture
def compared(folder, inline):
    def comparison(other, decisions=(), **options):
        source = Source((str(folder),), speech=SpeechOptions(**options))
        dataset = open_dataset(source, inline)
        return compare_with(other, dataset.recordings, dataset.manifest, source.options, decisions)

    return comparison


@pytest.fixture
def project(folder, tmp_path):
    with Project.create(tmp_path / "ours.rarefind", Source.at(folder)) as made:
        yield made


def labels(comparison, target):
    return [(p.ours.label, p.theirs.label) for p in comparison.pairs[target] if p.counted]


def test_kappa_and_the_matrix_are_scikit_learns(folder, compared, read):
    drawn = np.random.default_rng(0).choice(["", "H*", "H*", "L*", "L+H*"], (2, 6, 3))
    drawn[1, :, :2], drawn[:, :, 0] = drawn[0, :, :2], "H*"
    for number in range(6):
        tiers = (
            points(name, *(mark for mark in zip((0.4, 0.8, 1.2), own, strict=True) if mark[1]))
            for name, own in zip(("tones", "tones B"), drawn[:, number].tolist(), strict=True)
        )
        recording(folder / f"{number}.wav", WORDS, *tiers)
    assert any("Other tiers hold tones too" in n and "“tones B”" in n for n in read().notes)
    comparison, (ones, others) = compared("tones B"), drawn.reshape(2, -1)
    both = (ones != "") & (others != "")
    kappas = {line[0]: line[4] for line in comparison.sheet.rows}
    assert kappas["Accented or not"] == pytest.approx(cohen_kappa_score(ones != "", others != ""))
    assert kappas["Accent type"] == pytest.approx(cohen_kappa_score(ones[both], others[both]))
    matrix = comparison.matrix("accent-type")
    expected = confusion_matrix(ones[both], others[both], labels=matrix.rows)
    assert matrix.values.tolist() == expected.tolist()


def test_a_second_tier_of_tones_does_not_share_our_breaks(folder, compared):
    recording(folder / "a.wav", WORDS, TONES, BREAKS, THEIRS)
    assert labels(compared("tones B"), "intonational-boundary")[1] == ("break 0-3", "break 4")


def test_a_namesake_tier_is_a_second_labeller_and_a_corrected_copy_is_not(folder, inline):
    marks = list(zip(TONES.ends, TONES.labels, strict=True))
    tiers = (points(name, *marks) for name in ("tones", "tones (predicted)", "tones (corrected)"))
    recording(folder / "a.wav", WORDS, TONES, *tiers)
    dataset = open_dataset(Source.at(folder), inline)
    assert rival_tiers(dataset.recordings, dataset.manifest) == ["tones (2)"]


def test_our_own_tier_is_never_taken_for_theirs(folder, project, compared, inline, tmp_path):
    recording(folder / "a.wav", WORDS, TONES, replace(THEIRS, name="Tones"))
    recording(folder / "b.wav", WORDS, TONES)
    expected = [("H*", "L*"), ("L+H*", "L+H*")]
    assert labels(compared("Tones", tones="tones"), "accent-type") == expected
    grid(tmp_path / "Bo" / "b", WORDS, TONES, THEIRS)
    person = import_labeller(project, Source.at(folder), tmp_path / "Bo", inline)
    assert labels(compared(person), "accent-type") == expected


def test_settling_corrects_the_tiers_and_leaves_the_agreement(folder, compared, inline, tmp_path):
    recording(folder / "a.wav", WORDS, TONES, BREAKS, THEIRS)
    source, log = Source.at(folder), Log()
    table, before = load(source, inline), compared("tones B")
    review = SettlingReview(Annotations(WordItems(table, source, (), inline), log), "accent")
    for target in ("accent", "intonational-boundary", "intermediate-boundary", "accent-type"):
        review.show_pairs(before, target, before.differences(target))
        review.relabel(review.pair.theirs.label)
        assert review.count_open(target, before.differences(target)) == 0
    review.go_to(0)
    review.keep_ours()  # on second thoughts
    # Nor does it count to make the same correction again elsewhere.
    log.record([decide_row(table, "label", 1, Action.RELABEL, value="accented")])
    assert compared("tones B", log.in_force()).sheet == before.sheet

    export_textgrids(source, (), log.in_force(), tmp_path / "out", inline)
    tiers = dict(as_praat_reads(tmp_path / "out" / "a.TextGrid"))
    assert [text for _, text in tiers["tones (corrected)"]] == ["H*", *THEIRS.labels[1:]]
    assert [text[0] for _, text in tiers["breaks (corrected)"]] == ["1", "4", "4"]


def test_our_own_correction_counts_and_survives_settling(folder, compared, inline):
    recording(folder / "a.wav", WORDS, TONES, THEIRS)
    source, log = Source((str(folder),), speech=SpeechOptions("accent-type")), Log()
    table = load(source, inline)
    log.record([decide_row(table, "label", 0, Action.RELABEL, value="L*+H")])
    comparison, items = compared("tones B", log.in_force()), WordItems(table, source, (), inline)
    assert labels(comparison, "accent-type")[0] == ("L*+H", "L*")
    review = SettlingReview(Annotations(items, log), items.name)
    for settle in (review.keep_ours, review.defer, review.withdraw):
        review.show_pairs(comparison, items.name, comparison.differences(items.name))
        review.relabel("L*")
        review.go_to(0)
        settle()
        assert items.corrections(log.in_force()) == {0: "L*+H"}
    assert review.count_open(items.name, comparison.differences(items.name)) == 1


def test_a_folder_without_sound_and_with_its_own_boundaries(
    folder, project, compared, inline, tmp_path
):
    feet = intervals("feet", (0.2, ""), (0.6, "x"), (1.0, "y"), (1.6, "x"), (2.0, ""))
    recording(folder / "ann" / "a.wav", WORDS, feet)
    theirs = intervals("Feet", (0.25, ""), (0.65, "x"), (1.1, ""), (1.5, "z"), (2.0, ""))
    grid(tmp_path / "Bo" / "ann" / "a", theirs)
    source = Source((str(folder),), speech=SpeechOptions(tier="feet"))
    import_labeller(project, source, tmp_path / "Bo", inline)
    comparison = compared(labellers(project).all()["Bo"], tier="feet")
    assert labels(comparison, "tier feet") == [("x", "x"), ("x", "z")]
    assert comparison.sheet.rows[0][-1] == 1

    grid(tmp_path / "other" / "b", theirs)
    shutil.copytree(folder, tmp_path / "copy")
    for name, why in (("other", "no labels for these"), ("copy", "very labels")):
        with pytest.raises(UserError, match=why):
            import_labeller(project, source, tmp_path / name, inline)


def test_two_projects_do_not_agree_by_the_labels_that_both_began_with(
    folder, project, compared, read, inline, tmp_path
):
    recording(folder / "a.wav", WORDS, TONES)
    table = read()

    def verdict(row, value=""):
        return decide_row(
            table, "label", row, Action.RELABEL if value else Action.ACCEPT, value=value
        )

    with Project.create(tmp_path / "Bo.rarefind", Source.at(tmp_path / "lost")) as theirs:
        theirs.log.record([verdict(0), verdict(1, "accented")])
    person = import_labeller(project, Source.at(folder), tmp_path / "Bo.rarefind", inline)
    comparison = compared(person, [verdict(0), verdict(2)])
    assert labels(comparison, "accent") == [("accented", "accented")]
    assert [pair.ours.word for pair in comparison.differences("accent")] == ["young"]


def test_whole_recordings_and_another_labels_file(folder, project, compared, inline, tmp_path):
    for name in "abc":
        recording(folder / f"{name}.wav")
    (folder / "labels.csv").write_text("file,tune\na,rise\nb,fall\nc,fall")
    (tmp_path / "Bo.csv").write_text("file,heard\nc,rise\na,rise")
    source = Source.at(folder)
    comparison = compared(import_labeller(project, source, tmp_path / "Bo.csv", inline))
    items, log = WordItems(load(source, inline), source, (), inline), Log()
    assert labels(comparison, items.name) == [("rise", "rise"), ("fall", "rise")]
    review = SettlingReview(Annotations(items, log), items.name)
    review.show_pairs(comparison, items.name, comparison.differences(items.name))
    review.relabel("rise")
    assert items.corrections(log.in_force()) == {2: "rise"}


def test_two_people_who_annotated_from_the_words_alone(folder, project, compared, inline, tmp_path):
    recording(folder / "a.wav", WORDS)
    source = Source.at(folder)

    def annotate(log, *accents):
        items = TranscriptionItems(source, (), inline)
        review = TranscriptionReview(Annotations(items, log), proposed_inventory(items.as_read))
        review.move_boundary(0.6, 0.6 + len(accents) / 100)
        for accent in accents:
            if accent:
                review.give(Symbol(accent, SymbolKind.ACCENT))
            review.accept()

    annotate(project.log, "H*", "", "L*")
    with Project.create(tmp_path / "Bo.rarefind", source) as theirs:
        annotate(theirs.log, "H*", "L+H*")
    person = import_labeller(project, source, tmp_path / "Bo.rarefind", inline)
    comparison = compared(person, project.log.in_force())
    assert labels(comparison, "accent") == [("accented", "accented"), ("unaccented", "accented")]
    decisions = project.log.in_force()
    items = WordItems(load(source, inline), source, decisions, inline)
    review = SettlingReview(Annotations(items, project.log), items.name)
    review.show_pairs(comparison, "accent", comparison.differences("accent"))
    review.relabel("accented")
    export_textgrids(source, (), project.log.in_force(), tmp_path / "out", inline)
    tones = dict(as_praat_reads(tmp_path / "out" / "a.TextGrid"))["tones (corrected)"]
    assert [text for _, text in tones if "*" in text] == ["H*", "L+H*", "L*"]

    # Against labels that came with our files, and that they never had.
    recording(tmp_path / "labelled" / "a.wav", WORDS, TONES)
    labelled = Source.at(tmp_path / "labelled")
    assert not import_labeller(project, labelled, tmp_path / "Bo.rarefind", inline).same_files
