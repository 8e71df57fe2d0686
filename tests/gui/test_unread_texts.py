"""Half-read corpora, in the window and on the command line. They are synthetic."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rarefind.cli import console
from rarefind.cli.main import main
from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Action, Decision
from rarefind.data.source import ReadOptions, Source
from rarefind.gui.data.cutting import CutDialog
from rarefind.gui.data.page import CUT, DataPage
from rarefind.gui.review.page import ReviewPage
from rarefind.project.project import Project
from tests.gui.test_data_page import figures, pick
from tests.text.corpora import documents, write

QUICK = ("--model", "crf", "--balance", "all", "--filter", "all", "--set", "crf.iterations=30")


@pytest.fixture
def printed(capsys, monkeypatch):
    monkeypatch.setattr(console, "ProcessExecutor", InlineExecutor)

    def command(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return command


@pytest.fixture
def half_read(tmp_path):
    texts = [
        replace(text, id=f"book{n // 8}_p{n}", fields={}, spans=text.spans * (n < 16))
        for n, text in enumerate(documents(32, noise=0))
    ]
    return write(tmp_path / "half.jsonl", texts)


def test_unread_documents_cost_no_recall_unless_the_user_says_they_were_read(half_read, printed):
    def recall(*words):
        return printed("run", half_read, *QUICK, "--folds", 4, *words)["results"][0]["recall"]

    assert recall() > 0.9 and recall("--checked", "notice=all") < 0.75
    found = printed("inspect", half_read)
    assert found["checked_tokens"] / found["tokens"] == pytest.approx(0.5, abs=0.05)
    assert "in 16 of 32 documents" in found["notes"][0]
    found = printed("inspect", half_read, "--checked", "all")
    assert found["checked_tokens"] == found["tokens"] and "as you said" in found["notes"][0]


def test_what_is_said_on_the_data_page_is_kept_in_the_project_and_the_recipe(
    window, settle, half_read, printed, tmp_path
):
    workspace = window.workspace
    workspace.open([half_read])
    settle()
    page = window.view(DataPage)
    assert "in 16 of 32 documents" in page.verdict.text() and figures(page)[2] != "100%"

    pick(page.complete, "none")
    settle()
    page = window.view(DataPage)
    assert figures(page)[2] == "0%" and page.onward.text() == "Go on to Review"

    pick(page.complete, "all")
    settle()
    project = workspace.project.path
    workspace.close_project()
    workspace.open([half_read])
    settle()
    page = window.view(DataPage)
    assert page.complete.value() == "all" and figures(page)[2] == "100%"

    recipe = tmp_path / "recipe.json"
    first = printed("run", project, *QUICK, "--folds", 2, "--save-recipe", recipe)
    again = printed("run", "--recipe", recipe)
    assert all("2 folds over 32 documents" in " ".join(run["notes"]) for run in (first, again))


def test_a_group_is_cut_out_of_the_ids(window, settle, half_read, printed):
    window.workspace.open([half_read])
    settle()
    page = window.view(DataPage)
    pick(page.group, CUT)
    dialog = page.findChild(CutDialog)
    dialog.whole.choose("id")
    settle()
    assert dialog.summary.text() == "4 groups, of 8 each."
    dialog.ok.click()
    settle()
    window.workspace.close_project()
    window.workspace.open([half_read])
    settle()
    assert window.workspace.group == "part 1 of id"
    for words in ([window.workspace.project.path], [half_read, "--group", "Part 1 of ID"]):
        notes = printed("run", *words, *QUICK)["notes"]
        assert "2 folds over 2 groups by part 1 of id, each of which is kept whole." in notes


def test_a_table_of_texts_is_studied_for_its_rarer_class(window, settle, printed):
    path = Path(__file__).parents[1] / "inputs" / "studies" / "text-rows.csv"
    found = printed("inspect", path, "--text-column", "text")
    assert (found["label"], found["spans"]) == ("spam", {"ham": 175, "spam": 25})
    window.workspace.open([path])
    settle()
    assert window.workspace.label == "type"
    window.workspace.reread(Source((str(path),), ReadOptions(text_column="text")))
    settle()
    assert window.workspace.label == "spam" and figures(window.view(DataPage))[2] == "100%"
    found = printed("run", path, "--text-column", "text", "--model", "auto", "--folds", 3)
    assert "Looking for “spam”, the rarer of the two classes." in found["notes"]
    assert found["results"][0]["f1"] > 0.85


def test_a_target_with_two_stray_labels_gets_proposals(window, settle, tmp_path):
    texts = list(documents(100, noise=0))
    for n in (3, 50):
        stray = replace(texts[n].spans[0], label="runaway")
        texts[n] = replace(texts[n], spans=(*texts[n].spans, stray))
    window.workspace.open([write(tmp_path / "texts.jsonl", texts)])
    settle()
    window.workspace.choose("runaway")
    window.go("review")
    settle()
    queue = window.view(ReviewPage).session.queue
    assert not queue.all_checked and len(queue.proposals()) > 0


def test_a_project_of_texts_stays_one_where_its_table_would_be_read_as_rows(
    window, settle, tmp_path
):
    source = Source.at(Path(__file__).parents[1] / "inputs" / "studies" / "text-rows.csv")
    with Project.create(tmp_path / "old.rarefind", source) as project:
        project.log.record(
            [Decision(Action.ACCEPT, "offer", "text-rows.csv#1", 0, 5, quote="prize")]
        )
    window.workspace.open([tmp_path / "old.rarefind"])
    settle()
    assert window.workspace.source.options.text_column == "text"
