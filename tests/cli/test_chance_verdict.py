import json
from pathlib import Path

import numpy as np
import pytest
from lxml import html

from rarefind.cli.main import main
from rarefind.core.folders import SAMPLES

RANKING = "Ranking by Average Recall"
NOISE = str(Path(__file__).parents[1] / "inputs" / "pure-noise.csv")


@pytest.mark.parametrize("balances", ["weight", "none,weight,under,over"])
def test_lucky_noise_is_no_better_than_chance_everywhere(balances, capsys, tmp_path):
    words = ["run", NOISE, "--model", "logistic", "--balance", balances]
    assert main([*words, "--json", "--report", str(tmp_path / "report.html")]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert max(each["average_recall"] for each in results) > 0.6
    assert all(each["above_chance"] is False for each in results)
    assert all(each["average_recall_interval"][0] <= 0.5 for each in results)
    cells = html.parse(tmp_path / "report.html").xpath(f"//table[caption='{RANKING}']//td/text()")
    assert cells.count("no better than chance") == len(results)
    assert main(words) == 0
    ranking = capsys.readouterr().out.split("\n\n")[0]
    ranked = [line for line in ranking.splitlines() if line.startswith("Logistic")]
    assert ["no better than chance" in line for line in ranked] == [True] * len(results)


def test_a_real_result_is_above_chance(capsys):
    words = ["--model", "logistic", "--balance", "weight,under", "--folds", "2", "--json"]
    assert main(["run", str(SAMPLES / "accents.csv"), *words]) == 0
    assert all(
        each["above_chance"] is True for each in json.loads(capsys.readouterr().out)["results"]
    )


def test_a_high_score_on_a_few_unlike_speakers_is_not_called_a_guess(capsys, tmp_path):
    rows, noise = ["speaker,height,label"], np.random.default_rng(0).normal(size=(4, 100))
    for speaker, lead, heights in zip("abcd", (5, 5, 5, 0), noise, strict=True):
        rows += [f"{speaker},{x + lead * (n % 2)},{'LH'[n % 2]}" for n, x in enumerate(heights)]
    (path := tmp_path / "tones.csv").write_text("\n".join(rows))
    words = ["run", str(path), "--group", "speaker", "--model", "logistic", "--balance", "weight"]
    assert main([*words, "--json", "--report", str(tmp_path / "report.html")]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result["average_recall"] > 0.8 and result["above_chance"] is False
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "no better than chance" not in report and "by guessing" not in report
    assert "too few, and score too differently" in report
