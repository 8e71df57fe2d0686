"""Looking at the columns, against pandas and scikit-learn. All the data is synthetic."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.stats import fisher_exact
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import MultinomialNB

from rarefind.core.executor import InlineExecutor
from rarefind.data.table import Column, Table
from rarefind.experiments.columns import scatter
from rarefind.experiments.columns.classes import RowClasses
from rarefind.experiments.columns.distribution import distribution, rows_in_bar
from rarefind.experiments.columns.pages import SurveyView, columns_page, scatter_page
from rarefind.experiments.columns.scales import MOST_BINS, scale_of
from rarefind.experiments.columns.survey import survey
from rarefind.report.exports import export
from rarefind.tables.timeline import time_blocks, times_of

ROWS = 2000
WORDS = ["rain", "bread", "later", "home", "soon", "today", "train", "lunch", "maybe", "sorry"]


def table_of(frame):
    def column(name):
        if pd.api.types.is_numeric_dtype(frame[name]):
            return Column(name, frame[name].to_numpy(float))
        codes, names = pd.factorize(frame[name])
        return Column(name, None, codes.astype(np.int32), tuple(names))

    return Table(tuple(map(column, frame)))


@pytest.fixture(scope="module")
def frame():
    rng = np.random.default_rng(0)
    label = rng.choice(["common", "rare", None], ROWS, p=[0.85, 0.05, 0.1])
    rare = label == "rare"
    days = pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 400, ROWS), "D")
    prizes = rng.random(ROWS) < np.where(rare, 0.7, 0.02)
    return pd.DataFrame(
        {
            "label": label,
            "signal": rng.normal(50 + 25 * rare, 10),
            "noise": rng.normal(size=ROWS),
            "tail": np.ceil(rng.lognormal(3, 2, ROWS)),
            "holes": np.where(rng.random(ROWS) < 0.05 + 0.3 * rare, np.nan, rng.random(ROWS)),
            "even holes": np.where(rng.random(ROWS) < 0.2, np.nan, rng.integers(0, 4, ROWS)),
            "town": [f"t{n}" for n in np.where(rare & prizes, 99, rng.integers(0, 40, ROWS))],
            "day": days.strftime("%Y-%m-%d"),
            "message": [" ".join(rng.choice(WORDS, 6)) + " prize" * int(p) for p in prizes],
            "same": 1.0,
            "nothing": np.nan,
            "id": np.arange(ROWS),
        }
    )


@pytest.fixture(scope="module")
def table(frame):
    return table_of(frame)


@pytest.fixture(scope="module")
def found(table):
    return survey(table, "label", "")


def test_kinds_and_gaps(frame, found):
    columns, labels = {each.name: each for each in found.columns}, frame.label.fillna("(no class)")
    kinds = [columns[name].kind for name in ("tail", "town", "day", "message", "same", "nothing")]
    assert kinds == ["numbers", "categories", "dates", "prose", "constant", "empty"]
    assert (columns["id"].kind, columns["id"].alone) == ("identifier", None)
    gaps = frame.isna().groupby(labels).sum().loc[list(found.classes.names)]
    for name, each in columns.items():
        assert each.gaps.tolist() == gaps[name].tolist()
    for name in ("holes", "even holes"):
        p = fisher_exact(pd.crosstab(frame.label, frame[name].isna())).pvalue
        assert columns[name].gaps_differ == (p < 0.001) == (name == "holes")
    assert found.columns[0].name == "signal" and "signal" in found.pair


def test_a_column_alone_scores_as_naive_bayes_does(frame, table, found):
    labelled = frame.dropna(subset="label")
    gold, alone = (labelled.label == "rare").to_numpy(int), {c.name: c.alone for c in found.columns}
    assert found.held_out == "blocks of time"
    blocks = time_blocks(times_of(table, "day")[0], 10)[labelled.index]
    folds = PredefinedSplit(blocks % 5)
    words = CountVectorizer(binary=True, ngram_range=(1, 2)).fit_transform(labelled.message)
    for name, x in (("town", pd.get_dummies(labelled.town)), ("message", words)):
        predicted = cross_val_predict(MultinomialNB(fit_prior=False), x, gold, cv=folds)
        assert alone[name] == pytest.approx(balanced_accuracy_score(gold, predicted))
    assert alone["signal"] == pytest.approx(0.894, abs=0.04)  # the best there is, at 2.5 deviations


def test_noise_stays_at_chance_and_a_group_is_not_learned_by_heart():
    rng, speakers = np.random.default_rng(1), np.repeat(np.arange(100), 5)
    frame = pd.DataFrame(rng.normal(size=(500, 100))).add_prefix("n")
    frame["label"], frame["speaker"] = (speakers % 7 == 0) * 1.0, speakers
    frame["street"] = [f"s{speaker}" for speaker in speakers]
    for group, street in (("", 1), ("speaker", 0.5)):
        alone = {c.name: c.alone for c in survey(table_of(frame), "label", group).columns}
        assert alone["street"] == pytest.approx(street, abs=0.02)
        assert np.mean([alone[f"n{n}"] for n in range(100)]) == pytest.approx(0.5, abs=0.015)


def meant_by(name, cells):
    """The rows that a reader would take a bar's name to mean."""
    if name == "(gap)":
        return cells.isna()
    numbers = [float(word.replace(",", "")) for word in name.split() if word[-1].isdigit()]
    if len(numbers) == 2:
        return cells.between(*numbers, "left" if (cells.dropna() % 1).any() else "both")
    (number,) = numbers
    return (
        cells < number
        if "under" in name
        else cells >= number
        if "more" in name
        else cells == number
    )


@pytest.mark.parametrize(
    "name", ["signal", "tail", "holes", "even holes", "day", "town", "message"]
)
def test_each_bar_counts_and_leads_to_the_rows_that_it_names(frame, table, found, name):
    chart, keys = distribution(table, name, found.classes)
    cells, labels = frame[name], frame.label.fillna("(no class)")
    for value, key, counts in zip(chart.values, keys, chart.counts, strict=True):
        if name == "message":
            meant = cells.str.contains(rf"\b{value}\b")
        elif name == "town":
            meant = cells == value if value[0] == "t" else ~cells.isin(chart.values)
        else:
            meant = cells.str.startswith(value) if name == "day" else meant_by(value, cells)
        assert counts.tolist() == [(meant & (labels == each)).sum() for each in chart.classes]
        rows = rows_in_bar(table, name, found.classes, key, 1)
        assert rows.tolist() == frame.index[meant & (labels == "rare")].tolist()
    if name == "message":
        assert chart.values[0] == "prize"
        return
    assert chart.counts.sum() == ROWS
    if name == "town":
        assert "t99" in chart.values
    if name == "tail":
        assert chart.shares[:, 0].max() < 0.3
        assert chart.medians[1] == f"median {cells[labels == 'rare'].median():g}"


@settings(max_examples=60)
@given(st.lists(st.floats(-1e12, 1e12).map(lambda x: float(f"{x:.6g}")), min_size=19, max_size=60))
@example([0.0] * 5000 + list(range(1, 30)))
@example([n / 10 for n in range(30)])
def test_any_numbers_lie_in_the_bin_that_names_them(numbers):
    cells = pd.Series(numbers, dtype=float)
    scale = scale_of(
        Column("x", cells.to_numpy()), RowClasses.of(Column("y", cells.to_numpy() * 0))
    )
    assert len(scale.names) <= MOST_BINS + 2
    assert (np.diff(scale.places[np.argsort(numbers)]) >= 0).all()
    for at, name in enumerate(scale.names):
        assert (meant_by(name, cells) == (scale.bins == at)).all()


def test_thinning_spares_the_rare_class_and_a_box_has_every_row(frame, table, found, monkeypatch):
    monkeypatch.setattr(scatter, "MOST_POINTS", 600)
    plot = scatter.Plot(table, found.classes, "signal", "holes", jitter=False)
    chart = plot.chart()
    assert [layer.name for layer in chart.layers] == ["(no class)", "common", "rare"]
    assert (
        chart.rows[chart.layers[-1].points].tolist() == frame.index[frame.label == "rare"].tolist()
    )
    assert f"600 of the {ROWS:,} rows" in chart.caption
    assert list(chart.x.cells) == frame.signal[chart.rows].tolist()
    x, y = ({text: at for at, text in axis.ticks} for axis in (chart.x, chart.y))
    inside = frame.signal.between(40, 70) & ~(frame.holes > 0.5)
    rows = plot.rows_in((x["40"], x["70"], y["(gap)"], y["0.5"]))
    assert sorted(rows) == frame.index[inside].tolist() and frame.label[rows[0]] == "rare"


def test_ties_are_spread_or_else_a_point_leads_to_all_of_them(frame, table, found):
    asked, row = (table, found.classes, "even holes", "same"), frame["even holes"].idxmax()
    assert scatter.Plot(*asked).rows_at(row).tolist() == [row]
    hidden = scatter.Plot(*asked, jitter=False).rows_at(row)
    assert hidden[0] == row and sorted(hidden) == frame.index[frame["even holes"] == 3].tolist()


@pytest.mark.parametrize("label", ["label", "town", "same", "nothing", "id"])
def test_every_column_has_its_pages_under_any_label(table, label):
    found = survey(table, label, "")
    for name in table.names:
        view = SurveyView(table, found, {"column": name, "x": name}, InlineExecutor())
        assert columns_page(view).cards[-1].content.sizes.sum() == ROWS
        layers = scatter_page(view).cards[0].content.layers
        assert sum(layer.drawn for layer in layers) == ROWS
        assert len({layer.mark for layer in layers}) == len(layers)


def test_both_charts_export(frame, table, found, tmp_path):
    bars = distribution(table, "even holes", found.classes)[0]
    points = scatter.Plot(table, found.classes, "holes", "town").chart()
    for name, chart in (("bars", bars), ("points", points)):
        export(chart, tmp_path / f"{name}.csv")
        export(chart, tmp_path / f"{name}.svg")
        assert "(gap)" in (tmp_path / f"{name}.svg").read_text("utf-8")
    counts = pd.crosstab(frame["even holes"], frame.label).rare.tolist()
    assert pd.read_csv(tmp_path / "bars.csv").rare.tolist()[:4] == counts
    saved = pd.read_csv(tmp_path / "points.csv").sort_values("Row")
    assert saved.town.tolist() == frame.town.tolist()
    np.testing.assert_allclose(saved.holes, frame.holes)
