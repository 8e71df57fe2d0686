"""Rates for each 10,000 words, on synthetic texts whose words can be counted by eye."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2

from benchmarks.rates import coverage
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from rarefind.data.fields import FieldKind
from rarefind.data.log import Log
from rarefind.evaluation.rates import Stretches, count_intervals
from rarefind.report.figures import render
from rarefind.review.annotations import Annotations
from rarefind.review.spans import coding
from rarefind.review.spans.find_table import ColumnKey, FindTable, Holder
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.periods import Periods, TimeUnit, usual_unit
from rarefind.review.spans.rates import RateOptions, rates, ways_to_count


def document(name, date, finds, words=100, **fields):
    """Each word has a comma after it, which is a token and no word."""
    spans = tuple(Span(60 * n, 60 * n + 4, "x") for n in range(finds))
    return Document(name, "word, " * words, spans, fields={"date": date, **fields})


# Not in the order of their dates. Finds 0 and 2 are one passage, first printed in January.
DOCUMENTS = [
    document("a", "1861-04-02", 2, author="Ames"),
    document("b", "1861-01-05", 1, 200, author="Byrd"),
    document("c", "1861-02-09", 0, author="Ames"),
    document("d", "1861", 1, 50),
    document("e", "", 1, 50),
]


@pytest.fixture
def table():
    annotations = Annotations(SpanItems(Corpus.of(DOCUMENTS)), Log())
    annotations.record([coding.add_field(annotations, "x", "Sex", FieldKind.CATEGORY, "mf")])
    finds = FindTable(annotations, "x").finds(np.arange(5))
    annotations.record(coding.code(annotations, "x", "Sex", finds[:2], "f"))
    return FindTable(annotations, "x", np.array([0, 1, 0, 3, 4]))


def counted(found):
    return [row[:-2] for row in found.sheet.rows]


def test_a_month_without_text_is_a_gap_and_undated_text_is_stated(table):
    found = rates(table, RateOptions(TimeUnit.MONTH))
    assert counted(found) == [
        ("1861-01", 1, 200, 50),
        ("1861-02", 0, 100, 0),
        ("1861-03", 0, 0, None),
        ("1861-04", 2, 100, 200),
        ("undated", 2, 100, 200),
    ]
    (line,) = found.chart.lines
    np.testing.assert_equal(line.y, [50, 0, np.nan, 200])
    assert line.band[1, 1] > 0 and line.band_and_whiskers(None)[1].tolist() == [3]
    assert "2 finds in 100 words that are not dated to a month" in found.sheet.footnote
    assert np.flatnonzero(found.counted_in == found.drawn[0, 3]).tolist() == [0, 1]
    assert b"1861-03" in render(found.chart, "svg")


def test_without_reprints_a_passage_counts_where_it_was_first_printed(table):
    found = rates(table, RateOptions(TimeUnit.MONTH, "Sex", reprints=False))
    assert [row[:3] for row in found.sheet.rows if row[2]] == [
        ("1861-01", "f", 1),  # as its reprint was coded
        ("1861-04", "f", 1),
        ("undated", "not coded", 2),
    ]


def test_a_documents_field_divides_the_words_and_a_finds_field_does_not(table):
    by_author = rates(table, RateOptions(ColumnKey(Holder.DOCUMENT, "author")))
    assert counted(by_author) == [
        ("Ames", 2, 200, 100),
        ("Byrd", 1, 200, 50),
        ("no author", 2, 100, 200),
    ]
    assert [by_author.titles[row] for row in by_author.drawn[:, 0]] == list(by_author.chart.names)
    by_sex = rates(table, RateOptions(ColumnKey(Holder.FIND, "Sex")))
    assert counted(by_sex) == [("f", 2, 500, 40), ("not coded", 3, 500, 60)]


DATES = st.sampled_from(["", "1861", "1861-04", "1861-04-12", "1863-01-01", "0950", "in May"])


@given(st.lists(st.tuples(DATES, st.integers(0, 3), st.integers(0, 9)), min_size=1, max_size=6))
def test_however_they_are_counted_no_find_and_no_word_is_lost(described):
    documents = [
        document(str(n), date, finds, 10 * finds + more)
        for n, (date, finds, more) in enumerate(described)
    ]
    table = FindTable(Annotations(SpanItems(Corpus.of(documents)), Log()), "x")
    for by in ways_to_count(table):
        rows = rates(table, RateOptions(by)).sheet.rows
        assert sum(row[1] for row in rows) == sum(len(each.spans) for each in documents)
        assert sum(row[2] for row in rows) == sum(each.text.count("word") for each in documents)
        assert all(low <= rate < high for _, _, words, rate, low, high in rows if words)


def test_text_that_nobody_has_searched_is_left_out_until_asked_for():
    read = Document("read", "a b c d", (Span(0, 1, "x"),), ((0, 3),))
    corpus = Corpus.of([read, Document("unread", "a b c d")])
    table = FindTable(Annotations(SpanItems(corpus), Log()), "x")
    assert counted(rates(table, RateOptions())) == [("read", 1, 2, 5000), ("unread", 0, 0, None)]
    everywhere = rates(table, RateOptions(only_checked=False))
    assert counted(everywhere) == [("read", 1, 4, 2500), ("unread", 0, 4, 0)]


def test_no_finds_and_a_removed_field_still_give_a_chart():
    table = FindTable(Annotations(SpanItems(Corpus.of(DOCUMENTS)), Log()), "other")
    found = rates(table, RateOptions(ColumnKey(Holder.FIND, "gone"), "gone", reprints=False))
    assert sum(row[1] for row in found.sheet.rows) == 0
    assert sum(row[2] for row in found.sheet.rows) == 500


@pytest.mark.parametrize(
    ("unit", "dates", "names"),
    [
        (TimeUnit.WEEK, ["1861-04-14", "1861-04-15"], ("1861-04-08", "1861-04-15")),
        (TimeUnit.QUARTER, ["1861-12", "1862-01-31"], ("1861 Q4", "1862 Q1")),
        (TimeUnit.DECADE, ["1859", "1860-01"], ("1850–1859", "1860–1869")),
        (TimeUnit.DAY, ["1864-02-29", "1864-03-01"], ("1864-02-29", "1864-03-01")),
    ],
)
def test_periods(unit, dates, names):
    periods = Periods.of([*dates, "Whitsun", "1863-02-30" * (unit is TimeUnit.DAY)], unit)
    assert (periods.names, periods.of_documents.tolist()) == (names, [0, 1, -1, -1])


def test_the_first_unit_offered_suits_the_dates():
    assert usual_unit([f"{year}" for year in range(1700, 1760)]) is TimeUnit.YEAR
    assert usual_unit([f"{year}" for year in range(1700, 1760)], finds=20) is TimeUnit.DECADE
    fortnightly = np.arange("1861-01-05", "1863-04", 14, "datetime64[D]").astype(str).tolist()
    assert usual_unit(fortnightly) is TimeUnit.MONTH


def test_finds_that_do_not_cluster_get_garwoods_interval():
    even = Stretches(np.zeros(50, int), np.full(50, 100), np.ones(50, int), 1)
    interval = count_intervals(even, [np.arange(50)], even.finds)
    assert interval[0] == pytest.approx([chi2.ppf(0.025, 100) / 2, chi2.ppf(0.975, 102) / 2])


@pytest.mark.parametrize("scenario", ["in runs", "books differ", "all three"])
def test_intervals_cover_where_poissons_do_not(scenario):
    ours, poissons, _ = coverage(scenario, trials=40)
    assert ours >= 0.92 > 0.85 > poissons


def test_two_files_in_one_year_leave_the_other_years_intervals_usable():
    yearly = [document(str(year), str(year), 3) for year in range(1861, 1871)]
    clippings = [document("a", "1879", 4), document("b", "1879", 2)]
    corpus = Corpus.of(yearly + clippings)
    table = FindTable(Annotations(SpanItems(corpus), Log()), "x")
    *_, low, high = rates(table, RateOptions(TimeUnit.YEAR)).sheet.rows[0]
    assert (low, high) == pytest.approx(100 * chi2.ppf([0.025, 0.975], [6, 8]) / 2)


def test_a_tiny_file_does_not_flatten_the_bars():
    books = [document(name, "", 3, 2000) for name in "abcd"] + [document("note", "", 0, 5)]
    table = FindTable(Annotations(SpanItems(Corpus.of(books)), Log()), "x")
    found = rates(table, RateOptions(reprints=False))
    assert found.chart.extent()[1] == pytest.approx(found.chart.intervals[0, 1])
    assert found.chart.intervals[-1, 1] > 100 * found.chart.extent()[1]
    assert "first printed" not in found.sheet.footnote
