"""Starting a review from a few words, in the real window."""

from rarefind.data.labels import source_labels
from rarefind.gui.review.spans.search_bar import ABOUT
from rarefind.project import review_records, searches
from rarefind.review.spans.passages import paragraph_end, paragraph_start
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


def two_hits_in_each(historian, tmp_path):  # noqa: F811
    """Opens texts whose every fire has the word twice, and gives the fires' bounds."""
    path = write(tmp_path / "news.jsonl", topics.documents(8), labelled=False)
    twice = path.read_text().replace(" flames ", " flames and more flames ")
    path.write_text(twice)
    historian.open(path, "fire")
    corpus = historian.review.corpus
    hits = [at for at in range(len(corpus.tokens)) if corpus.words(at, at + 1) == "flames"]
    return hits, {paragraph_start(corpus, at): paragraph_end(corpus, at) for at in hits}


def test_hits_in_mid_sentence_become_their_paragraphs_if_the_reviewer_says_so(historian, tmp_path):  # noqa: F811
    hits, truth = two_hits_in_each(historian, tmp_path)
    review, question = historian.review, historian.desk.pane.toolbar.widening
    historian.search("flames")
    historian.settle()
    assert not question.isVisible()
    review.write_note("the mill")
    far = [at for at in hits if at - 3 not in hits][:3]
    for at in far:
        historian.page.session.do(review.mark, at)
    historian.settle()
    historian.click(question.whole)
    historian.settle()

    firsts = {paragraph_start(review.corpus, at) for at in far}
    assert historian.finds == {first: truth[first] for first in firsts}
    assert review.annotations.note("fire", min(firsts)) == "the mill"
    assert not question.isVisible()
    historian.click(historian.desk.list.onward)
    historian.settle()
    assert review.current.start in truth
    historian.press("z")
    assert list(historian.finds) == far


def test_finds_that_do_begin_in_mid_sentence_are_asked_about_once(historian, tmp_path):  # noqa: F811
    hits, _ = two_hits_in_each(historian, tmp_path)
    historian.search("flames")
    historian.settle()
    historian.press("a")
    historian.click(historian.desk.pane.toolbar.widening.as_marked)
    historian.settle()
    historian.window.workspace.close_project()
    historian.open(tmp_path / "news.jsonl")
    assert historian.finds == {hits[0]: -1}
    assert not historian.desk.pane.toolbar.widening.isVisible()


def test_after_a_description_a_paragraph_is_one_find_however_many_hits_it_holds(
    historian,  # noqa: F811
    tmp_path,
    answer,
):
    _, truth = two_hits_in_each(historian, tmp_path)
    historian.search("flames smoke", ABOUT)
    historian.settle()
    toolbar = historian.desk.pane.toolbar
    toolbar.mode.choose(SearchMode.WORDS)
    toolbar.mode.activated.emit(0)
    historian.settle()
    assert not searches.kept(historian.window.workspace.project)

    historian.search("flames")
    historian.settle()
    historian.press("aa")
    assert list(historian.finds) == [min(truth)]
    answer(confirm=True)
    historian.click(historian.desk.list.accept_all)
    historian.settle()
    labels = historian.review.queue.state.labels
    assert dict(zip(labels.starts.tolist(), labels.extents.tolist(), strict=True)) == truth


def test_a_description_takes_effect_at_once_though_openings_were_learned(historian, tmp_path):  # noqa: F811
    historian.open(write(tmp_path / "news.jsonl", topics.documents(), labelled=False), "fire")
    fires = source_labels(topics.corpus(), "fire")
    for start in fires.starts[:5]:
        historian.page.session.do(historian.review.mark, start + 4)
    historian.settle()
    historian.page.session.train()
    historian.settle()
    historian.search("flames", ABOUT)
    historian.settle()
    assert historian.review.queue.trainer().trained.ranker.subject
