"""Mean contours and the long table, on buzzes whose pitch is known at every moment."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from rarefind.core.errors import UserError
from rarefind.data.repairs import Repair, RepairKind, decide_repair
from rarefind.data.source import Source
from rarefind.experiments.speech import mean_contours as means
from rarefind.experiments.speech.dataset import load_recordings
from rarefind.experiments.speech.mean_contours import ContourChoices
from rarefind.experiments.speech.row_sounds import find_row_sounds
from rarefind.report.exports import export
from rarefind.speech.token_pitch import AROUND, TOKEN, VOICED
from tests.speech.making import buzz, recording

LEAD, SPOKEN = 0.2, 0.5  # seconds of silence on each side, and of sound


def hertz(number, time):
    """Six of each tune: `p` speaks an octave below `q`."""
    slope = 0.8 if number % 2 else -0.8
    return (110 + 3 * (number % 6)) * (1 + number // 6) * 2 ** (slope * (time - SPOKEN / 2))


@pytest.fixture
def tokens(tmp_path, inline):
    rows, silence = ["file,speaker,tune,point"], np.zeros(round(16_000 * LEAD))
    for n in range(12):
        sound = np.r_[silence, buzz(SPOKEN, lambda time, n=n: hertz(n, time)), silence]
        recording(tmp_path / "tunes" / f"u{n:02}.wav", samples=sound)
        rows.append(f"u{n:02}.wav,{'pq'[n // 6]},{('fall', 'rise')[n % 2]},{'ab'[n % 3 > 0]}")
    (tmp_path / "tunes" / "labels.csv").write_text("\n".join(rows), "utf-8")
    source = Source.at(tmp_path / "tunes")
    table = load_recordings(source, inline)

    def sampled(axis, *repairs):
        recordings = next(find_row_sounds(table, source, inline)).sounds.recordings.recordings
        made = [decide_repair(recordings[at], Repair(*repair)) for at, *repair in repairs]
        found = next(find_row_sounds(table, source, inline, made))
        return means.token_contours(found, [table["label"]], axis, inline)

    return sampled


def long_table(tokens, folder):
    means.write_long_table(tokens, folder / "long.csv")
    return pd.read_csv(folder / "long.csv")


def test_the_long_table_has_the_true_pitch_and_none_beyond_the_sound(tokens, tmp_path):
    table = long_table(tokens(AROUND), tmp_path)
    assert len(table) == 12 * len(AROUND.percents)
    assert table.groupby("token")["point_own"].first().tolist() == [*"abb" * 4]
    spoken = table[table.time_s.between(LEAD + 0.04, LEAD + SPOKEN - 0.04)]
    true = [hertz(row.token - 1, row.time_s - LEAD) for row in spoken.itertuples()]
    assert spoken.f0_hz.tolist() == pytest.approx(true, rel=0.01)
    assert table[~table.time_s.between(LEAD - 0.03, LEAD + SPOKEN + 0.03)].f0_hz.isna().all()
    assert table[~table.time_percent.between(0, 100)].time_s.isna().all()
    references = table.groupby("speaker").reference_hz.unique()
    assert references.tolist() == [pytest.approx([117.5], rel=0.02), pytest.approx([235], rel=0.02)]
    semitones = 12 * np.log2(spoken.f0_hz / spoken.reference_hz)
    assert spoken.f0_st.tolist() == pytest.approx(semitones.tolist(), abs=0.005)


def test_the_figure_is_the_long_table_averaged(tokens, tmp_path):
    found = tokens(VOICED)
    table = long_table(found, tmp_path)
    chart = means.mean_contours(found, ContourChoices())
    assert chart.key == ("fall (n = 6)", "rise (n = 6)")
    assert "each speaker's median" in chart.caption
    for line in chart.panels[0].lines:
        points = table[table.label == line.name].groupby("point").f0_st
        interval = stats.t.interval(0.95, 5, points.mean(), points.sem())
        assert line.band == pytest.approx(np.column_stack(interval), abs=0.005)

    choices = ContourChoices(panels="speaker", hertz=True, hidden=("fall",))
    chart = means.mean_contours(found, choices)
    assert [each.title for each in chart.panels] == ["p\nn = 3", "q\nn = 3"]
    expected = table.query("label == 'rise' and speaker == 'q'").groupby("point").f0_hz.mean()
    assert chart.panels[1].lines[0].y == pytest.approx(expected.to_numpy(), abs=0.01)
    export(chart, tmp_path / "figure.svg")
    assert "rise (n = 6)" in (tmp_path / "figure.svg").read_text("utf-8")
    with pytest.raises(UserError, match="no contour to draw"):
        means.mean_contours(found, ContourChoices(hidden=("fall", "rise")))


def test_repairs_are_followed_and_only_short_gaps_are_bridged(tokens, tmp_path):
    before = long_table(tokens(TOKEN), tmp_path)
    repaired = tokens(
        TOKEN,
        (0, RepairKind.DOUBLE, 0.3, 0.6),
        (1, RepairKind.UNVOICE, 0.35, 0.55),
        (2, RepairKind.UNVOICE, 0.3, 0.6),
        (3, RepairKind.EXCLUDE, 0, 0.9),
    )
    middle = [
        table[table.time_percent == 50].set_index("token")
        for table in (before, long_table(repaired, tmp_path))
    ]
    assert 4 not in middle[1].index
    ratios = (middle[1].f0_hz / middle[0].f0_hz)[[1, 2, 3, 5]]
    assert ratios.tolist() == pytest.approx([2, 1, np.nan, 1], rel=0.01, nan_ok=True)
    assert middle[1].query("interpolated").index.tolist() == [2]
    assert middle[1].query("repaired").index.tolist() == [1, 2, 3]
    chart = means.mean_contours(repaired, ContourChoices())
    assert chart.key == ("fall (n = 6)", "rise (n = 5)")
    assert np.isnan(chart.panels[0].lines[0].y[[0, 1, -2, -1]]).all()


def test_a_panel_for_each_class_has_its_own_count_and_room_for_its_band(tokens):
    chart = means.mean_contours(tokens(VOICED), ContourChoices(panels="label"))
    assert [each.title for each in chart.panels] == ["fall\nn = 6", "rise\nn = 6"]
    bands = np.concatenate([line.band for each in chart.panels for line in each.lines])
    low, high = chart.y_extent()
    assert low < np.nanmin(bands) and np.nanmax(bands) < high
