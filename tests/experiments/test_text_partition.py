"""Nothing is tested on text that it learned. The corpora are synthetic."""

import random
from dataclasses import replace

import pytest

from rarefind.core.errors import UserError
from rarefind.core.executor import InlineExecutor
from rarefind.data.document import Document, Span
from rarefind.data.source import Source
from rarefind.experiments import study
from rarefind.experiments.text.planning import partition_for, settled
from tests.experiments.test_text_study import recipe_for, run_of
from tests.text.corpora import documents, write


def noise(count, seed=0, prefix="d"):
    """Labels fall at random, so only a method that has seen a text can find them."""
    rng = random.Random(seed)
    for number in range(count):
        words = [f"w{rng.randrange(10**5):05}x" for _ in range(60)]
        spans = [Span(8 * at, 8 * at + 7, "notice") for at in rng.sample(range(5, 55), 2)]
        yield Document(f"{prefix}{number}", " ".join(words), tuple(spans))


def variant(text, **changes):
    return replace(text, id=f"{text.id} again", text=text.text[:-7] + "changed", **changes)


def sides(recipe):
    """For each fold, the ids of the documents that are trained on and of those that are scored."""
    study_data = study.gather(recipe, InlineExecutor())
    recipe, _ = settled(recipe, study_data)
    partition = partition_for(recipe, study_data)

    def ids(ranges):
        return {partition.corpus.ids[d] for d in partition.corpus.document_of(ranges[:, 0])}

    splits = [partition.split(partition.labels, fold, 0) for fold in range(partition.folds)]
    return [(ids(split.text), ids(split.test)) for split in splits]


def f1_of(recipe):
    return study.summary(run_of(recipe)[0])["results"][0]["f1"]


def test_variants_stay_in_one_fold_and_noise_is_not_learned(tmp_path):
    texts = list(noise(30))
    recipe = recipe_for(tmp_path, [*texts, *map(variant, texts)], filters=("all",))
    for training, test in sides(recipe):
        assert len(training) == 40 and {f"{id} again" for id in test if " " not in id} < test
    assert f1_of(recipe) < 0.1


def test_a_reprint_in_another_issue_is_withheld_and_ties_no_issues(tmp_path):
    texts = [replace(text, fields={"group": str(n // 5)}) for n, text in enumerate(noise(30))]
    reprints = [variant(texts[5 * n], fields={"group": str(n + 1)}) for n in range(5)]
    recipe = recipe_for(tmp_path, texts + reprints, folds=6, balances=("retrieval",))
    everything = {text.id for text in texts + reprints}
    found = sides(recipe)
    assert sorted(id for _, test in found for id in test) == sorted(everything) and len(found) == 6
    for training, test in found:
        originals = {id.split()[0] for id in test}
        assert training == {id for id in everything if id.split()[0] not in originals}
    assert f1_of(recipe) < 0.1


def test_a_masthead_does_not_tie_the_documents(tmp_path):
    masthead = " ".join(text.text for text in noise(3, seed=1))
    texts = [replace(text, text=f"{text.text} {masthead}") for text in noise(12)]
    assert [len(test) for _, test in sides(recipe_for(tmp_path, texts, folds=12))] == [1] * 12


def test_versions_of_one_text_are_refused(tmp_path):
    (book,) = documents(1, paragraphs=60)
    with pytest.raises(UserError, match="“d0 again” repeats “d0”"):
        sides(recipe_for(tmp_path, [book, variant(book, fields={})]))


def with_test(tmp_path, training, test, **choices):
    source = Source.at(write(tmp_path / "test.jsonl", test))
    return recipe_for(tmp_path, training, test=source, filters=("all",), **choices)


def test_training_documents_that_the_test_repeats_are_left_out(tmp_path):
    texts = list(noise(30))
    recipe = with_test(tmp_path, texts, [*map(variant, texts[:10])])
    ((training, test),) = sides(recipe)
    assert training == {text.id for text in texts[10:]} and len(test) == 10
    assert f1_of(recipe) < 0.1


def test_a_test_that_holds_most_of_the_training_text_is_scored_on_the_rest(tmp_path):
    texts = list(noise(10))
    recipe = with_test(tmp_path, texts, [*map(variant, texts), *noise(2, 1, "new")])
    assert sides(recipe) == [({text.id for text in texts}, {"new0", "new1"})]
    assert f1_of(recipe) < 0.1


def test_excerpts_of_the_one_training_book_are_refused(tmp_path):
    texts = list(noise(10))
    book = Document("book", " ".join(text.text for text in texts), texts[0].spans)
    with pytest.raises(UserError, match=r"test.jsonl has the same text .* \(in “d0”, “d1”"):
        sides(with_test(tmp_path, [book], texts[:4]))


@pytest.mark.parametrize(("group", "learned"), [(None, 8), ("part 1 of id", 8), ("", 12)])
def test_a_group_is_not_both_trained_on_and_tested(tmp_path, group, learned):
    def issued(text, issue):
        return replace(text, id=f"{issue}_{text.id}", fields={"group": issue})

    texts = [issued(text, "abc"[n // 4]) for n, text in enumerate(noise(12))]
    test = [issued(text, issue) for text, issue in zip(noise(2, 1, "t"), "Az", strict=True)]
    ((training, scored),) = sides(with_test(tmp_path, texts, test, group=group))
    assert training == {text.id for text in texts[-learned:]} and len(scored) == 2


def with_copies_of_the_test_texts(tmp_path, others):
    """The training files hold a labelled copy of the first, and unchecked ones of the rest."""
    tested = list(noise(4, 1, "t"))
    test = Source.at(write(tmp_path / "test.jsonl", tested))
    recipe = recipe_for(tmp_path, [*others, variant(tested[0])], test=test, folds=None)
    training = tmp_path / "texts.jsonl"
    unchecked = write(tmp_path / "unchecked.jsonl", map(variant, tested[1:]), labelled=False)
    training.write_bytes(training.read_bytes() + unchecked.read_bytes())
    study_data = study.gather(recipe, InlineExecutor())
    return partition_for(settled(recipe, study_data)[0], study_data)


def test_training_files_may_hold_the_test_files_as_unchecked_text(tmp_path):
    partition = with_copies_of_the_test_texts(tmp_path, noise(6))
    split = partition.split(partition.labels, 0, 0)
    read = {partition.corpus.ids[d] for d in partition.corpus.document_of(split.text[:, 0])}
    assert {name for name in read if name[0] == "t"} == {"t1 again", "t2 again", "t3 again"}
    assert len(split.labels.starts) == 12
    assert "text that it has met" in partition.notes[0]


def test_unchecked_copies_do_not_make_every_test_file_a_repeat(tmp_path):
    partition = with_copies_of_the_test_texts(tmp_path, [])
    split = partition.split(partition.labels, 0, 0)
    scored = {partition.corpus.ids[d] for d in partition.corpus.document_of(split.test[:, 0])}
    assert scored == {"t1", "t2", "t3"}
