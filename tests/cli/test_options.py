"""Options in combination: each is obeyed, explained or refused, and never dropped in silence."""

import json
from dataclasses import replace

import pytest

from rarefind.cli import console
from rarefind.cli.main import main
from rarefind.cli.sources import overridden
from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.recipe import load_recipe
from tests.text.corpora import documents, write

LOGISTIC = "--model logistic --balance weight"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs in a folder with a small table, a test table and a corpus."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(console, "ProcessExecutor", InlineExecutor)
    rows = "".join(f"{n / 7:.2f},s{n % 3},{'ab'[n % 4 == 0]}\n" for n in range(24))
    (tmp_path / "table.csv").write_text(f"x,speaker,label\n{rows}")
    (tmp_path / "test.csv").write_text("label,x\na,0.01\nb,0.02\n,0.03\n")
    write(tmp_path / "texts.jsonl", documents())

    def run(words, status=0):
        assert main(words.split()) == status
        return capsys.readouterr()

    return run


def rows_scored(printed):
    return sum(map(sum, json.loads(printed.out)["results"][0]["confusion"]))


def test_folds_replace_the_test_file_of_a_recipe(command):
    printed = command(f"run table.csv {LOGISTIC} --test test.csv --save-recipe r.json --json")
    assert rows_scored(printed) == 2
    assert "1 rows of test.csv have no class" in printed.err
    assert rows_scored(command("run --recipe r.json --folds 2 --json")) == 24


def test_options_override_how_a_recipe_reads_and_folds(command, tmp_path):
    command(f"run table.csv {LOGISTIC} --leave-one-group-out --decimal . --save-recipe r.json")
    command("run --recipe r.json --folds 2 --categorical x --save-recipe again.json")
    again = load_recipe(tmp_path / "again.json")
    assert again.folds == 2
    assert (again.source.options.categorical, again.source.options.decimal) == (("x",), ".")


def test_another_speech_target_replaces_the_saved_one():
    saved = Source(("sounds",), speech=SpeechOptions(tier="tones", speakers="folder"))
    given = Source((), speech=SpeechOptions(task="accent"))
    expected = SpeechOptions(task="accent", speakers="folder")
    assert overridden(saved, given) == replace(saved, speech=expected)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run table.csv --seed -1", "The seed must"),
        ("run texts.jsonl --seed -1", "The seed must"),
        ("train texts.jsonl --seed -1 --out model", "The seed must"),
        ("simulate texts.jsonl --label notice --seed -1", "The seed must"),
        ("run texts.jsonl --drop notice", "only to tables"),
    ],
)
def test_a_choice_that_cannot_be_obeyed_is_refused(command, words, message):
    assert message in command(words, status=2).err


@pytest.mark.parametrize("words", ["table.csv --balance smote", "texts.jsonl --balance all"])
def test_train_says_that_auto_takes_no_strategy(command, words):
    assert "Auto balances" in command(f"train {words} --out model").err


def test_auto_can_be_asked_for_as_its_results_name_it(command):
    printed = command("run texts.jsonl --model auto --balance auto --filter auto --folds 2 --json")
    (result,) = json.loads(printed.out)["results"]
    assert (result["model"], result["balance"], result["filter"]) == ("auto",) * 3


def test_applying_again_and_again_keeps_the_column_names_apart(command, tmp_path):
    command(f"train table.csv {LOGISTIC} --out model")
    for source, out in (("table", "once"), ("once", "twice"), ("twice", "thrice")):
        command(f"apply model {source}.csv --out {out}.csv")
    header = (tmp_path / "thrice.csv").read_text("utf-8-sig").splitlines()[0].split(",")
    assert header[3::3] == ["earlier earlier predicted", "earlier predicted", "predicted"]
