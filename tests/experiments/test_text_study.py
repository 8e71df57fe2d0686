import json
from dataclasses import replace

import numpy as np
import pytest

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Document, Origin, Span
from rarefind.data.labels import source_labels
from rarefind.data.source import ReadOptions, Source
from rarefind.experiments import study
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text import STUDY_TYPE, base_rates, fold_tasks, planning
from rarefind.experiments.text.cases import Category, SpanSubset, cases, explainable
from rarefind.experiments.text.records import TextRun
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.formats.writing import write_documents
from rarefind.text import crf
from rarefind.text.auto.model import Detector
from rarefind.text.blend import BlendedRanker
from rarefind.text.model import TextModel, find
from tests.experiments.views import report_of, view_of
from tests.text.corpora import documents, split_of, training_on, write

QUICK = {"retriever": {"chunk_size": 25}, "crf": {"iterations": 30}}
PLAIN = Configuration("crf", "positive", "all")
FILTERED = replace(PLAIN, filter="retrieved")


def recipe_for(folder, texts, **choices):
    source = Source.at(write(folder / "texts.jsonl", texts))
    defaults = {"models": ("crf",), "balances": ("positive",), "folds": 3, "parameters": QUICK}
    return Recipe(source, **defaults | choices)


def run_of(recipe, executor=None):
    executor = executor or InlineExecutor()
    study_data = study.gather(recipe, executor)
    *_, run = study.run_study(study.plan_study(recipe, study_data, executor), study_data, executor)
    return run, study_data


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    return run_of(recipe_for(tmp_path_factory.mktemp("grid"), documents(noise=0.5), balances=()))


def test_the_grid_is_scored_as_sets_of_starts_would_be(grid):
    run, study_data = grid
    gold = set(source_labels(study_data.data, "notice").starts.tolist())
    results = json.loads(json.dumps(study.summary(run)))["results"]
    assert len(results) == 8 and run.complete
    for configuration, result in zip(run.plan.configurations, results, strict=True):
        found = [fold.predictions.candidates for fold in run.folds_of(configuration)]
        proposed = {start for each in found for start in each.starts[each.chosen].tolist()}
        assert result["precision"] == pytest.approx(len(gold & proposed) / len(proposed))
        assert result["recall"] == pytest.approx(len(gold & proposed) / len(gold))
        assert result["missed_by_filter"] + result["missed_by_tagger"] == len(gold - proposed)
        assert result["f1"] > 0.6


def test_folds_keep_groups_whole_and_training_never_sees_their_labels(tmp_path, monkeypatch):
    seen, fit_and_tag = [], fold_tasks.fit_and_tag
    monkeypatch.setattr(
        fold_tasks, "fit_and_tag", lambda s, *a: seen.append(s) or fit_and_tag(s, *a)
    )
    _, study_data = run_of(recipe_for(tmp_path, documents(), filters=("all",)))
    groups = np.array(study_data.data.fields["group"])

    def groups_of(tokens):
        return set(groups[study_data.data.document_of(tokens)])

    assert sorted(g for split in seen for g in groups_of(split.test[:, 0])) == sorted(set(groups))
    for split in seen:
        taught = np.r_[split.labels.starts, split.labels.checked[:, 0], split.text[:, 0]]
        assert not groups_of(taught) & groups_of(split.test[:, 0])


def test_a_start_that_the_filter_drops_is_a_miss_put_down_to_it(tmp_path):
    strict = QUICK | {"retriever": {"chunk_size": 25, "threshold": 0.999}}
    run, _ = run_of(recipe_for(tmp_path, documents(), parameters=strict))
    plain, filtered = ScoredStarts(run, PLAIN), ScoredStarts(run, FILTERED)
    assert plain.scores[1] > 0.8 and not plain.filtered_out.any()
    assert filtered.errors == (0, len(filtered.gold), 0)
    assert sorted(cases(filtered, SpanSubset(Category.LOST)).starts) == filtered.gold.tolist()


def test_a_stored_run_and_its_recipe_repeat_in_processes(grid, processes):
    run = codec.unpack(codec.pack(grid[0]), TextRun)
    again, _ = run_of(run.plan.recipe, processes)
    for configuration in run.plan.configurations:
        assert STUDY_TYPE.scores(again, configuration) == STUDY_TYPE.scores(grid[0], configuration)


def test_the_findings_quote_the_errors(grid):
    findings = report_of(*grid)
    assert "3 folds that keep groups whole" in findings.methods
    alarms = [row[2] for row in findings.errors.rows if row[0] == "False alarms"]
    assert alarms and all(text.startswith("died on") for text in alarms)


def test_reweighting_at_the_natural_rate_changes_nothing(grid):
    scored = ScoredStarts(grid[0], PLAIN)
    trend = base_rates.reweighted(scored)
    at_natural = [np.interp(scored.truth.rate, trend.rates, y) for y in trend.scores.T]
    assert at_natural == pytest.approx(scored.scores, abs=1e-3)
    assert (np.diff(trend.scores[:, 0]) > 0).all()


def test_a_sweep_retrains_at_each_rate_and_an_unreachable_one_fails_alone(tmp_path):
    run, study_data = run_of(
        recipe_for(tmp_path, documents(noise=1), base_rates=(0.1, 0.9, 0.0001))
    )
    assert [truth.rate for truth in run.plan.setup.truths[:2]] == pytest.approx(
        [0.1, 0.9], abs=0.02
    )
    assert {failure.configuration.base_rate for failure in run.failures} == {0.0001}
    trend = base_rates.retrained(view_of(run).ranking, PLAIN)
    assert trend.rates.tolist() == [0.1, 0.9] and trend.scores[0, 0] < trend.scores[1, 0]
    assert any("retrained" in chart.title for chart in report_of(run, study_data).more_results)


def test_a_test_file_is_scored_in_its_own_positions(tmp_path):
    test = Source.at(write(tmp_path / "test.jsonl", documents(4, seed=1, noise=0)))
    run, study_data = run_of(recipe_for(tmp_path, documents(noise=0), test=test))
    scored = ScoredStarts(run, FILTERED)
    assert scored.gold.tolist() == source_labels(study_data.test, "notice").starts.tolist()
    assert run.plan.folds == 1 and scored.scores[2] > 0.8
    assert {study_data.test.words(s, s + 1) for s in scored.proposals.starts} == {"died"}


def test_a_test_file_without_examples_counts_false_alarms_if_it_was_checked(tmp_path):
    texts = [replace(text, spans=(), fields={}) for text in documents(4, seed=1, noise=0)]
    write_documents(tmp_path / "test.jsonl", texts)  # which states that they are checked
    test = Source.at(tmp_path / "test.jsonl")
    run, study_data = run_of(recipe_for(tmp_path, documents(noise=0), test=test))
    planted = sum(text.text.count("died on") for text in texts)
    assert ScoredStarts(run, PLAIN).errors == (planted, 0, 0)
    assert any("only false alarms" in note for note in run.plan.notes)
    assert len(report_of(run, study_data).errors.rows) == 6
    for labelled in (False, True):  # an empty list of labels, on text that holds examples
        unread = Source.at(write(tmp_path / "unread.jsonl", texts, labelled))
        with pytest.raises(UserError, match="to be tested on"):
            run_of(replace(run.plan.recipe, test=unread))
    empty = [replace(text, text=text.text.replace("died on", "ban kol")) for text in texts]
    test = Source.at(write(tmp_path / "empty.jsonl", empty))
    assert ScoredStarts(run_of(replace(run.plan.recipe, test=test))[0], PLAIN).errors == (0, 0, 0)


def test_one_book_is_tested_stretch_by_stretch(tmp_path):
    run, _ = run_of(recipe_for(tmp_path, documents(1, paragraphs=150, noise=0)))
    assert run.plan.folds == 3 and run.plan.setup.group_noun == "stretches"
    assert ScoredStarts(run, PLAIN).scores[2] > 0.8


def test_a_copied_document_stays_with_its_original(tmp_path, inline):
    texts = list(documents())
    copies = [replace(text, id=f"copy {text.id}", fields={"group": text.id}) for text in texts[:4]]
    recipe = recipe_for(tmp_path, texts + copies)
    fold_of = STUDY_TYPE.plan(recipe, study.gather(recipe, inline), inline).setup.fold_of
    assert fold_of[:4].tolist() == fold_of[-4:].tolist()


def test_unchecked_text_and_proposed_labels_are_never_scored(grid, inline):
    run, study_data = grid
    before = ScoredStarts(run, PLAIN)
    alarm = int(before.proposals.starts[~before.right][0])
    accepted = decide(study_data.data, Action.ACCEPT, "notice", alarm, origin=Origin.PROPOSED)
    end = int(study_data.data.token_bounds[-2])
    corpus = replace(study_data.data, checked=study_data.data.checked[:-1])
    study_data, recipe = (
        StudyData(corpus, None, (accepted,)),
        replace(run.plan.recipe, balances=("positive",)),
    )
    *_, run = study.run_study(study.plan_study(recipe, study_data, inline), study_data, inline)
    after = ScoredStarts(run, PLAIN)
    assert after.gold.tolist() == before.gold[before.gold < end].tolist() != before.gold.tolist()
    assert alarm not in after.proposals.starts and after.proposals.starts.max() < end


def test_a_default_study_leaves_out_what_would_take_long(grid, monkeypatch, inline):
    monkeypatch.setattr(planning, "LONG_SECONDS", 0)
    recipe = Recipe(grid[0].plan.recipe.source, parameters={"retriever": {"chunk_size": 5}})
    plan = STUDY_TYPE.plan(recipe, grid[1], inline)
    assert plan.recipe.balances == ("positive", "random", "retrieval")
    assert [c.model for c in plan.configurations] == ["auto"] + ["crf"] * 6
    assert any("(all) is left out" in note for note in plan.notes)
    assert STUDY_TYPE.plan(replace(recipe, balances=("all",)), grid[1], inline).recipe.balances == (
        "all",
    )


def test_one_configuration_fails_alone(tmp_path, monkeypatch):
    def refuse(*_):
        raise UserError("No first pass today.")

    monkeypatch.setattr(fold_tasks, "retrieve", refuse)
    run, _ = run_of(
        recipe_for(tmp_path, documents(), balances=("positive", "random"), filters=("all",))
    )
    assert run.finished(PLAIN)
    assert run.error(replace(PLAIN, balance="random")) == "No first pass today."


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"label": "poem"}, "no span type “poem”"),
        ({"group": "shelf"}, "no field “shelf”"),
        ({"balances": ("smote",)}, "no training set “smote”"),
        ({"filters": ("some",)}, "no filter “some”"),
        ({"base_rates": (10.0,)}, "between 0 and 1"),
        ({"folds": 1}, "at least 2 folds"),
        ({"folds": 0}, "at least 2 folds"),
        ({"parameters": {"crf": {"window": -1}}}, "from 0 to 50"),
    ],
)
def test_a_mistaken_recipe_is_refused_before_it_runs(grid, inline, choices, message):
    with pytest.raises(UserError, match=message):
        STUDY_TYPE.plan(replace(grid[0].plan.recipe, **choices), grid[1], inline)


@pytest.mark.parametrize(("spans", "message"), [((), "no examples"), ((Span(0, 1, "x"),), "has 1")])
def test_too_few_examples_say_what_to_do(tmp_path, spans, message):
    with pytest.raises(UserError, match=f"{message}.*Review page"):
        run_of(recipe_for(tmp_path, [Document("a", "a b c", spans), Document("b", "d e f")]))


@pytest.mark.parametrize("model", ["crf", "auto"])
def test_a_model_is_applied_in_order_and_blind_to_the_labels(tmp_path, inline, model):
    recipe = recipe_for(tmp_path, documents(noise=0), models=(model,), balances=())
    trained = study.train_model(recipe, study.gather(recipe, inline), inline)
    stored = codec.unpack(codec.pack(trained.model), STUDY_TYPE.model_type)
    STUDY_TYPE.check_model(stored)
    texts = [*documents(4, seed=2, noise=0), Document("empty", ""), Document("short", "\U0001f56f")]
    lines = []
    for labelled in (True, False):
        source = Source.at(write(tmp_path / f"new {labelled}.jsonl", texts, labelled))
        STUDY_TYPE.apply(stored, source, tmp_path / "out.jsonl", inline)
        lines.append([*map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())])
    assert [line["id"] for line in lines[0]] == [text.id for text in texts]
    assert [line["predicted"] for line in lines[0]] == [line["predicted"] for line in lines[1]]
    known, found = (
        {(x["id"], s[0]) for x in lines[0] for s in x.get(key, ())}
        for key in ("label", "predicted")
    )
    assert 2 * len(known & found) > 0.8 * (len(known) + len(found))


def test_auto_is_trained_from_accepted_starts_alone(tmp_path, inline):
    texts = list(documents(noise=0))
    recipe = Recipe(Source.at(write(tmp_path / "unread.jsonl", texts, labelled=False)))
    corpus, gold = (
        study.gather(recipe, inline).data,
        source_labels(Corpus.of(texts), "notice").starts,
    )
    accepted = tuple(decide(corpus, Action.ACCEPT, "notice", int(start)) for start in gold[:20])
    found = find(STUDY_TYPE.train(recipe, StudyData(corpus, None, accepted), inline)[0], corpus)
    assert np.isin(found.starts[found.chosen], gold).mean() > 0.8
    assert np.isin(gold[20:], found.starts[found.chosen]).mean() > 0.5


def test_no_predicted_span_runs_over_the_next_at_a_low_threshold():
    training = training_on(split_of(documents(), tested=1), "auto")
    # Only the detector starts a span in mid-paragraph.
    by_formula = BlendedRanker(Detector.fit(training.split.corpus, training.split.labels))
    model = replace(TextModel.of("auto", training, by_formula), threshold=0.01)
    unseen = Corpus.of([Document("new", "ko mi died on ka died on ko mi ka funeral " * 20)])
    found, alone = find(model, unseen), model.fitted.propose(unseen)
    assert (alone.stops[:-1] > alone.starts[1:]).any()
    assert found.starts[found.chosen].tolist() == alone.starts.tolist()
    assert found.stops[:-1].tolist() == np.minimum(alone.stops[:-1], alone.starts[1:]).tolist()


def test_a_fold_with_nothing_to_learn_from_proposes_nothing_and_says_so(tmp_path):
    texts = [Document(name, "died on " + name, (Span(0, 4, "notice"),)) for name in "ab"]
    texts.append(Document("c", "ko mi " * 1250))
    strict = {"retriever": {"chunk_size": 25, "threshold": 0.999}}
    recipe = recipe_for(tmp_path, texts, balances=(), base_rates=(0.02, 0.6), parameters=strict)
    all_read = replace(recipe.source, options=ReadOptions(checked=(("", "all"),)))
    run, _ = run_of(replace(recipe, source=all_read))
    assert not len(
        ScoredStarts(run, Configuration("crf", "retrieval", "all", 0.6)).proposals.starts
    )
    assert run.complete and not run.failures
    assert any("no start to learn from" in note for note in run.notes)


def test_auto_gives_the_same_reasons_after_the_cache_is_emptied(tmp_path):
    run, study_data = run_of(recipe_for(tmp_path, documents(noise=0), models=("auto",), folds=2))
    scored = ScoredStarts(run, *run.plan.configurations)
    start = int(scored.proposals.starts[scored.right][-1])
    result = explainable(scored, start)
    kept = fold_tasks.explain(run.plan.recipe, study_data, result, start)
    lost = replace(result, predictions=replace(result.predictions, model_key="lost"))
    again = fold_tasks.explain(run.plan.recipe, study_data, lost, start)
    assert again.weights.tolist() == kept.weights.tolist()
    assert study_data.data.words(kept.tokens[0], kept.tokens[0] + 1) in ("died", "on", "funeral")


def test_a_model_that_holds_another_taggers_weights_is_refused():
    weights = crf.Crf(5, np.zeros(0, np.uint32), np.zeros((0, 3)), np.zeros((2, 2)), 0.0)
    model = STUDY_TYPE.model_type(
        "notice", "crf", np.frombuffer(codec.pack(weights), np.uint8), 100
    )
    STUDY_TYPE.check_model(model)
    for damage in ({"tagger": "auto"}, {"tagger": "other"}, {"size": 0}):
        with pytest.raises(ValueError):
            STUDY_TYPE.check_model(replace(model, **damage))
