from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import fisher_exact

from benchmarks.tables_statistics import GUESSES, guess, simulate
from rarefind.evaluation.chance import chance_p
from rarefind.evaluation.scored import Scored


def scored(gold, predicted, units):
    return Scored(("a", "b"), np.arange(len(gold)), gold, predicted, np.zeros(0), units)


@pytest.mark.parametrize("name", [name for name in GUESSES if not name.startswith(("2 ", "4 "))])
def test_the_best_of_many_guesses_seldom_beats_chance(name):
    random, plain, verdicts = np.random.default_rng(0), [], []
    for _ in range(60):
        best = max(guess(GUESSES[name], random, 15), key=lambda each: each.average_recall)
        chance = 1 / len(np.unique(best.gold))
        above, (low, _) = best.against_chance(15)
        assert above == (low > chance)
        plain.append(best.interval()[0] > chance)
        verdicts.append(above)
    assert np.mean(verdicts) <= 0.05 < np.mean(plain)


@pytest.mark.parametrize("table", [[[990, 5], [4, 1]], [[200, 70], [12, 18]], [[9, 1], [1, 9]]])
def test_it_is_no_bolder_than_fishers_exact_test(table):
    gold, predicted = (np.repeat(each, np.ravel(table)) for each in ([0, 0, 1, 1], [0, 1, 0, 1]))
    exact = fisher_exact(table, alternative="greater").pvalue
    assert exact <= chance_p(gold, predicted, np.arange(len(gold)), 1) <= 2 * exact**0.5


def test_repeating_the_folds_adds_no_evidence():
    once = guess(GUESSES["30 rows, even"], np.random.default_rng(0), 1)[0]
    arrays = once.gold, np.where(once.rows < 12, once.gold, once.predicted), once.units
    assert chance_p(*(np.tile(each, 5) for each in arrays), 5) == pytest.approx(
        chance_p(*arrays, 1)
    )


@pytest.mark.parametrize("speakers", [3, 4, 8])
def test_a_few_speakers_who_all_do_well_beat_chance(speakers):
    (good,) = simulate(((900, 100), (0.95, 0.9), speakers, 0.3), np.random.default_rng(0), 1)
    assert good.against_chance(7) == (True, good.interval())


@pytest.mark.parametrize(("people", "above"), [(4, False), (14, True)])
def test_people_of_one_class_each_count_once_however_many_rows_they_have(people, above):
    units = np.repeat(np.arange(people), 500)
    assert scored(units % 2, units % 2, units).against_chance(7)[0] == above


def test_lucky_guesses_about_whole_people_beat_chance_within_none_of_them():
    units = np.repeat(np.arange(4), 500)
    assert not scored(units % 2, units % 2, units).beats_chance_in_most_groups(1)


def test_blocks_of_time_count_even_where_rows_have_other_groups():
    rows = np.arange(800)
    drifting = scored(rows // 400, rows // 400, rows // 4)
    assert drifting.against_chance(1)[0]
    assert not replace(drifting, blocks=rows // 200).against_chance(1)[0]


def test_more_tries_need_more_evidence():
    rows = np.arange(200)
    modest = scored(rows % 2, np.where(rows < 126, rows, rows + 1) % 2, rows)
    assert modest.against_chance(1)[0] and not modest.against_chance(30)[0]
