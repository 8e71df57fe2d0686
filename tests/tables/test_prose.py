"""Columns of prose as features. The texts are synthetic."""

import csv
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.labels import Labels
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import ReadOptions, Source
from rarefind.data.table import Column, Table
from rarefind.experiments.datasets import load, load_for
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study import (
    apply_model,
    gather,
    plan_study,
    run_study,
    summary,
    train_model,
)
from rarefind.experiments.tables.charts import rule_sheet
from rarefind.experiments.tables.words import word_bars
from rarefind.project.model_file import load_model, save_model
from rarefind.review.rows.ranker import RowRanker
from rarefind.tables.encoding import encode, learn_features
from rarefind.tables.estimators.auto import AutoClassifier
from tests.experiments.views import report_of

ROWS = 200
RARE = np.arange(ROWS) * 7 % 10 < 2
LABELS = np.where(RARE, "rare", "usual")
SCRIPTS = {  # letters, their number in a word, what parts words, and the word that tells
    "English": ("abcdefgh", 3, " ", "prize"),
    "Arabic": ("بتثجحخدر", 3, " ", "جائزة"),
    "Chinese": ("的一是在不了有和人这中大为上个国", 2, "", "奖"),
}


def texts(marked=RARE, script="English", seed=0):
    letters, length, space, telling = SCRIPTS[script]
    random = np.random.default_rng(seed)
    words = ["".join(random.choice(list(letters), length)) for _ in range(150)]
    return [
        space.join(random.permutation([*random.choice(words, 9), *[telling] * int(m)]))
        for m in marked
    ]


def column_of(cells):
    names, codes = np.unique(cells, return_inverse=True)
    return Column("cells", None, codes.astype(np.int32), tuple(map(str, names)))


def recall(run):
    return summary(run)["results"][0]["average_recall"]


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_telling_word_is_learned_and_shown_in_any_script(save, study, script):
    run = study(save(kind=LABELS, remark=texts(script=script)), folds=3)
    assert recall(run) > 0.95
    assert any("The prose in “remark”" in note for note in run.notes)
    bars = word_bars(run, run.plan.configurations[0])
    assert (bars.names[0], bars.captions[0]) == (SCRIPTS[script][3], "for rare")


@pytest.mark.parametrize(
    "pattern",
    [
        "{0}son, Mrs. John {0} (Ada)",
        "S-{1} 2024-01-{1} 10:00",
        "http://example.org/{0}/a/b/c",
        "{0} smith",
    ],
)
def test_names_and_codes_are_not_prose(pattern):
    names = [text.replace(" ", "")[:6].title() for text in texts()]
    assert not column_of([pattern.format(name, n) for n, name in enumerate(names)]).is_prose


def test_long_answers_that_many_give_are_categories_but_one_stock_answer_is_not_enough():
    assert not column_of(texts()[:15] * 8).is_prose
    assert column_of([*texts()[:30], *["none"] * 500]).is_prose


def test_occasional_remarks_are_set_aside_unless_included(save, study):
    said = np.where(RARE, "has left", "checked")
    comments = np.where(np.arange(ROWS) % 3 == 0, said, "")
    path = save(size=np.arange(ROWS) / 7 % 1, Comment=comments, label=LABELS)
    run = study(path, ("tree",), folds=2)
    assert run.plan.setup.features == ("size",) and "Set aside “Comment”" in " ".join(run.notes)
    run = study(path, ("tree",), folds=2, table=TableOptions(include=("Comment",)))
    assert run.plan.setup.features == ("size", "Comment")


def test_prose_and_numbers_each_tell_their_class(save, study):
    kinds, noise = np.arange(ROWS) * 7 % 10, np.random.default_rng(0).normal(size=ROWS)
    remarks = [text * (n % 9 > 0 or bool(RARE[n])) for n, text in enumerate(texts())]
    labels = np.where(kinds > 7, "large", LABELS)
    run = study(
        save(size=noise + 8 * (kinds > 7), remark=remarks, label=labels), ("tree",), folds=3
    )
    assert recall(run) > 0.9
    rules = " ".join(row[-1] for row in rule_sheet(run, run.plan.configurations[0]).rows)
    assert "the words of remark score" in rules and "size >" in rules


def test_a_training_rows_score_does_not_come_from_its_own_class():
    column, rows, gold = column_of(texts([0] * ROWS)), np.arange(ROWS), RARE.astype(int)
    features, x = learn_features([column], rows, gold, rows, 0)
    seen = encode(features, [column], rows)
    assert np.corrcoef(seen[:, 0], gold)[0, 1] > 0.6 > 0.2 > np.corrcoef(x[:, 0], gold)[0, 1]


def test_rows_outside_the_training_fold_change_nothing():
    rows, own = np.arange(100), texts()[:100]
    one, other = (
        learn_features([column_of(own + texts(seed=seed))], rows, RARE[rows] * 1, rows, 0)[0][
            0
        ].words
        for seed in (1, 2)
    )
    assert np.array_equal(one.terms, other.terms) and np.array_equal(one.weights, other.weights)


def test_copies_of_a_text_share_a_fold_whatever_is_beside_them(save, study):
    own, noise = texts([0] * ROWS), np.random.default_rng(0).normal(size=2 * ROWS + 40)
    remarks = [*own, *map(str.upper, own), *["No comment"] * 40]
    run = study(save(remark=remarks, size=noise, label=[*LABELS, *LABELS, *LABELS[:40]]), folds=4)
    folds = run.plan.setup.fold_of[0]
    assert (folds[:ROWS] == folds[ROWS : 2 * ROWS]).all() and len(set(folds[-40:])) == 4
    assert run.plan.setup.features == ("remark", "size") and recall(run) < 0.62


def test_sentences_that_every_speaker_reads_are_set_aside(save, study):
    pitch = np.random.default_rng(0).normal(size=120)
    read = {"speaker": np.repeat(list("abc"), 40), "sentence": texts()[:40] * 3}
    run = study(save(**read, pitch=pitch, label=pitch > 0.5))
    assert run.plan.setup.features == ("pitch",) and recall(run) > 0.8


def test_the_user_and_old_recipes_overrule_the_rule(save, inline, plan):
    titles = [text[:11].title() for text in texts()]
    path = save(title=titles, remark=texts(), size=np.arange(ROWS) / 7 % 1, label=LABELS)
    roles = [column.role for column in load(Source.at(path), inline).columns[:2]]
    assert roles == ["categories", "prose"]
    options = ReadOptions(prose=("title",), categorical=("remark",))
    told = load(replace(Source.at(path), options=options), inline)
    assert [column.role for column in told.columns[:2]] == roles[::-1]
    assert plan(path, table=TableOptions(version_1=True)).setup.features == ("size",)


def test_a_saved_model_reads_new_texts(save, inline, tmp_path):
    recipe = Recipe(Source.at(save(type=LABELS, text=texts())))
    save_model(train_model(recipe, gather(recipe, inline), inline), tmp_path / "model")
    new, out = save("new.csv", text=["a PRIZE", texts()[1] + " unheard"]), tmp_path / "out.csv"
    assert not apply_model(load_model(tmp_path / "model"), Source.at(new), out, inline)
    with out.open(encoding="utf-8-sig") as file:
        assert [row["predicted"] for row in csv.DictReader(file)] == ["rare", "usual"]


def test_the_estimator_takes_a_frame_with_prose():
    model = AutoClassifier().fit(pd.DataFrame({"remark": texts()}), LABELS)
    assert (model.predict(pd.DataFrame({"remark": texts(seed=1)})) == LABELS).mean() > 0.9


def test_wekas_strings_are_prose_or_names(tmp_path, inline):
    header = "@relation r\n@attribute who string\n@attribute Text string\n@attribute c {rare,usual}"
    rows = (f"p{n},'{text}',{LABELS[n]}" for n, text in enumerate(texts()))
    (tmp_path / "t.arff").write_text("\n".join([header, "@data", *rows]))
    table = load(Source.at(tmp_path / "t.arff"), inline)
    assert [column.role for column in table.columns] == ["identifier", "prose", "categories"]


@pytest.mark.parametrize(
    ("column", "label", "kind"),
    [
        ("type", None, Table),
        ("type", "rare", Corpus),
        ("type", "misspelt", Table),
        ("label", None, Corpus),
        ("label", "label", Table),
    ],
)
def test_a_table_of_texts_is_read_in_the_way_that_has_the_label(save, inline, column, label, kind):
    source = Source.at(save(text=texts(), **{column: LABELS}))
    assert isinstance(load_for(source, inline, label)[1], kind)
    assert isinstance(load_for(source, inline, as_texts=True)[1], Corpus)


def test_rows_are_ranked_by_their_prose():

    table = Table((column_of(texts()), replace(column_of(LABELS), name="label")))
    finds = np.flatnonzero(RARE[:100])
    labels = Labels("label", finds, finds + 1, finds * 0, np.array([[0, 100]]))
    ranker = RowRanker.fit(table, labels, np.array([[100, ROWS]]))
    assert RARE[100:][np.argsort(-ranker.scores[100:])[:20]].mean() > 0.9


def test_the_methods_paragraph_says_how_prose_and_new_labels_came_in(save, inline):
    labels = np.where(RARE, "rare", "common").astype(object)
    labels[:4] = "", "n/a", "Common", "Common"
    source = Source.at(save(text=texts(), label=labels))
    table = load_for(source, inline, "label")[1]
    decisions = [
        decide_row(table, "label", row, Action.RELABEL, value=value, model=model)
        for row, (value, model) in enumerate(
            [("rare", "a ranker"), ("rare", "a ranker"), ("rare", ""), ("common", "")]
        )
    ]
    recipe = Recipe(source, "label", models=("logistic",), balances=("weight",), folds=2)
    study_data = gather(recipe, inline, decisions)
    *_, run = run_study(plan_study(recipe, study_data, inline), study_data, inline)
    assert run.provenance.corrections.original == {0: "", 1: "", 2: "common"}
    methods = report_of(run, study_data).methods
    assert "new labels (2 rows) and corrected labels (1 correction). A model chose 2 of" in methods
    assert "The prose in “text” became scores" in methods
