"""Starting a review from a few words, in the real window."""

from rarefind.data.labels import source_labels
from rarefind.gui.review.spans.search_bar import ABOUT
from rarefind.project import review_records
from rarefind.review.spans.search import SearchMode
from tests.gui.test_review_spans import historian  # noqa: F401
from tests.text import topics
from tests.text.corpora import write


def test_a_description_starts_a_review_and_survives_reopening(historian, tmp_path):  # noqa: F811
    path = write(tmp_path / "news.jsonl", topics.documents(), labelled=False)
    fires = source_labels(topics.corpus(), "fire")
    truth = dict(zip(fires.starts.tolist(), fires.stops.tolist(), strict=True))
    historian.open(path, "fire")
    historian.qtbot.keyClicks(historian.desk.pane.empty.description, "flames and smoke\r")
    historian.settle()
    first = historian.review.current
    assert truth[first.start] == first.stop

    historian.window.workspace.close_project()
    historian.open(path)
    assert historian.review.current.start == first.start
    for _ in range(6):
        historian.press("a")
        historian.settle()
    assert len(historian.finds) == 6
    assert historian.finds.keys() <= truth.keys()


def test_a_description_in_the_search_box_that_matches_nothing_is_refused(historian, tmp_path):  # noqa: F811
    historian.open(write(tmp_path / "news.jsonl", topics.documents(3), labelled=False), "fire")
    assert historian.desk.pane.toolbar.mode.value() is SearchMode.WORDS
    historian.search("quixotic", ABOUT)
    historian.settle()
    assert historian.complaint.startswith("None of the words")
    assert not historian.review.queue.trainer().possible


def test_a_hit_grows_to_its_paragraph_and_a_description_can_be_dropped(historian, tmp_path):  # noqa: F811
    historian.open(write(tmp_path / "news.jsonl", topics.documents(6), labelled=False), "fire")
    fires = source_labels(topics.corpus(), "fire")
    historian.search("flames")
    historian.settle()
    assert historian.review.current.start not in fires.starts
    historian.press("bea")
    historian.settle()
    [find] = historian.finds.items()
    assert find in zip(fires.starts.tolist(), fires.stops.tolist(), strict=True)

    for words, reported in (("smoke blaze", True), ("", False)):
        historian.go("Review")
        historian.search(words, ABOUT)
        historian.settle()
        assert ("smoke blaze" in historian.go("Report").methods.toPlainText()) is reported
    assert not review_records.priors(historian.window.workspace.project)
