"""What the results view says of a text study. All of the text is synthetic."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from lxml import html
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_curve

from rarefind.core.executor import InlineExecutor
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Origin, Span
from rarefind.data.labels import source_labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import between, members
from rarefind.evaluation.chance import starts_chance_p
from rarefind.evaluation.scored import Scored
from rarefind.experiments import study
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.charts import class_sheet
from rarefind.experiments.text import STUDY_TYPE
from rarefind.experiments.text.cases import cases
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.project import runs
from rarefind.project.project import Project
from rarefind.report.html import write_report
from tests.experiments.test_text_study import FILTERED, PLAIN, recipe_for, run_of
from tests.experiments.views import page_of, view_of
from tests.text.corpora import documents


@pytest.fixture(scope="module")
def studied(tmp_path_factory):
    return run_of(recipe_for(tmp_path_factory.mktemp("text"), documents(24, noise=1)))


def as_words(corpus, starts):
    return np.isin(np.arange(len(corpus.tokens)), starts)


@pytest.mark.parametrize("folds", [1, 2, 3])
def test_the_matrix_counts_every_word_of_the_folds_so_far(studied, folds):
    run, study_data = studied
    run = replace(run, results=tuple(each for each in run.results if each.fold < folds))
    corpus, setup = study_data.data, run.plan.setup
    tested = members(setup.pieces[setup.fold_of < folds])
    gold = as_words(corpus, source_labels(corpus, "notice").starts)[tested]
    for configuration in (PLAIN, FILTERED):
        view = view_of(run, configuration=configuration)
        predicted = as_words(corpus, view.scored.proposals.starts)[tested]
        counts = view.matrix().content.values
        joined = np.column_stack([counts[:, 0], counts[:, 1:].sum(axis=1)])
        assert joined.tolist() == confusion_matrix(gold, predicted, labels=[1, 0]).tolist()
        assert view.score.caption == f"{folds} of 3 folds" or folds == 3


def test_the_matrix_can_show_each_cell_as_a_share_of_its_row(studied):
    counts, shares = (page_of("Overview", studied[0], shares=on).cards[1].content for on in (0, 1))
    assert np.allclose(shares.values, counts.values / counts.values.sum(axis=1, keepdims=True))
    assert shares.text(0, 0).endswith("%") and counts.text(0, 0).isdigit()


def test_the_axis_names_the_tolerance(studied):
    axes = [view_of(studied[0], within=words).ranking.axis for words in (1, 3)]
    assert axes == ["F1, within 1 token, pooled", "F1, within 3 tokens, pooled"]


def test_each_cell_leads_to_its_cases(studied):
    view = view_of(studied[0], configuration=FILTERED)
    card, scored = view.matrix(), view.scored

    def behind(row, column):
        return cases(scored, card.pick(row, column).cases.subset)

    counts = card.content.values
    for cell in ((0, 0), (0, 1), (0, 2), (1, 0)):
        assert len(behind(*cell)) == counts[cell]
    assert (behind(1, 2).stops - behind(1, 2).starts).sum() == counts[:, 2].sum() > 0
    passed = behind(1, 1).starts
    assert len(passed) and not np.isin(passed, np.r_[scored.gold, scored.proposals.starts]).any()


def test_a_dragged_threshold_scores_as_it_would_on_new_text(studied):
    """Scores are drawn afresh for the same places, so that each threshold's true F1 is known."""
    run, random = studied[0], np.random.default_rng(0)
    scored = ScoredStarts(run, PLAIN)
    places = np.union1d(scored.gold, scored.gold + 1)
    is_start = np.isin(places, scored.gold)

    def draw():
        return 1 / (1 + np.exp(-random.normal(1.0 * is_start)))

    hindsight, tested, fresh = [], [], []
    for _ in range(300):
        scores = draw()
        found = Proposals.of(places, scores=scores)
        parts = (found if result.fold == 0 else found[:0] for result in scored.folds)
        results = tuple(
            replace(result, predictions=replace(result.predictions, candidates=part))
            for result, part in zip(scored.folds, parts, strict=True)
        )
        precision, recall, cuts = precision_recall_curve(is_start, scores)
        f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
        cut = cuts[f1.argmax()]
        view = view_of(replace(run, results=results))
        view = view.choosing(**view.drag(float((scores >= cut).sum())).choices)
        hindsight.append(f1.max())
        tested.append(view.tradeoff().value)
        fresh.append(f1_score(is_start, draw() >= cut))
    assert np.mean(tested) == pytest.approx(np.mean(fresh), abs=0.015)  # as for tables
    assert np.mean(hindsight) > np.mean(fresh) + 0.025


def test_documents_labelled_at_random_are_no_better_than_chance(tmp_path, studied):
    random = np.random.default_rng(0)
    texts = [
        replace(text, spans=(Span(0, len(text.text), "notice"),) * int(random.random() < 0.6))
        for text in documents(240, paragraphs=1)
    ]
    recipe = recipe_for(tmp_path, texts, parameters={})
    source = replace(recipe.source, options=recipe.source.options.with_checked("", "all"))
    run, study_data = run_of(replace(recipe, source=source))
    scores = STUDY_TYPE.scores(run, PLAIN)
    assert scores["f1"] > 0.5 and scores["above_chance"] is False
    write_report(run, study_data, tmp_path / "report.html")
    verdict = html.parse(tmp_path / "report.html").findtext(".//strong")
    assert "Even the best of the 2 is no better than chance" in verdict
    assert STUDY_TYPE.scores(studied[0], PLAIN)["above_chance"] is True


@pytest.mark.parametrize(
    ("words", "rate", "groups", "lumpy"),
    [(1, 0.3, 300, False), (1, 0.5, 10, True), (20, 0.02, 3, False), (5, 0.3, 10, True)],
)
@pytest.mark.parametrize("within", [0, 3])
def test_guessed_starts_seldom_beat_chance(words, rate, groups, lumpy, within):
    """Starts lie among the first few words of passages. Lumpy ones are in half of the groups."""
    random, passages = np.random.default_rng(0), between(np.arange(301) * 20)
    group_of = np.arange(300) * groups // 300

    def guess():
        rates = rate * (random.integers(0, 2, groups) * 2 if lumpy else np.ones(groups))
        places = passages[:, :1] + np.arange(words)
        return places[random.random(places.shape) < rates[group_of, None]]

    def p(gold, proposed):
        near = np.abs(gold[:, None] - proposed) <= within
        return starts_chance_p(gold, near.any(axis=1), proposed, passages, group_of, within)

    assert np.mean([p(guess(), guess()) <= 0.05 for _ in range(100)]) <= 0.05
    if not lumpy:
        gold = guess()
        assert p(gold, gold[::2]) < 1e-4


def test_corrected_scores_stand_apart_from_the_original_ones(studied):
    run, study_data = studied
    before, corpus = ScoredStarts(run, PLAIN), study_data.data
    alarms = before.proposals.starts[~before.right][:9].tolist()
    decisions = [decide(corpus, Action.ACCEPT, "notice", at, at + 1) for at in alarms]
    decisions = [replace(each, origin=Origin.READ) for each in decisions]
    decisions.append(decide(corpus, Action.REJECT, "notice", int(before.gold[0]), -1))
    corrected, executor = replace(study_data, decisions=tuple(decisions)), InlineExecutor()
    planned = study.plan_study(run.plan.recipe, corrected, executor)
    *_, again = study.run_study(planned, corrected, executor)

    view = view_of(again, configuration=PLAIN)
    predicted = as_words(corpus, view.scored.proposals.starts)
    original = f1_score(as_words(corpus, before.gold), predicted)
    assert STUDY_TYPE.scores(again, PLAIN)["original_f1"] == pytest.approx(original)
    assert view.score.value > original + 0.01
    assert view.headline.endswith(f"; original labels {original:.3f}")
    (card,) = page_of("Measures", again).columns[0]
    assert (view.score.name, view.score.value, view.score.original) in card.content.rows
    assert "original_f1" not in STUDY_TYPE.scores(run, PLAIN)


def test_runs_are_paired_only_on_the_same_folds(studied):
    run = studied[0]
    other, _ = run_of(replace(run.plan.recipe, folds=2))

    def verdicts(theirs):
        (card,) = page_of("Compare", run, None, theirs, comparison="sheet").columns[0]
        return {row[4] for row in card.content.rows[1:]}

    assert verdicts(run) == {"no clear difference"}
    assert verdicts(other) == {"not comparable"}


def test_a_released_run_claims_nothing_that_it_did_not_keep(tmp_path):
    released = Path(__file__).parents[1] / "project" / "released" / "1" / "texts.rarefind"
    with Project(Path(shutil.copy(released, tmp_path))) as project:
        run = runs.load_run(project, runs.saved_runs(project)[0].id)
    view = replace(view_of(run), study_data=StudyData(Corpus.of(documents())))
    counts = view.matrix().content.values
    assert counts[0].sum() == len(view.scored.gold) and np.isnan(counts[1, 1])
    assert view.score.above_chance is None and "chance" not in view.headline
    assert all(tab.page(view).columns for tab in STUDY_TYPE.tabs)


def test_a_class_that_is_never_predicted_leaves_its_sheet_equal_to_itself():
    rows, gold = np.arange(4), np.array([0, 0, 0, 1])
    scored = Scored(("common", "rare"), rows, gold, gold * 0, np.ones((4, 2)), rows)
    assert class_sheet(scored) == class_sheet(scored)
    assert class_sheet(scored).texts()[2] == ["rare", "1", "0.000", "", "0.000", "0.500", "0.250"]
