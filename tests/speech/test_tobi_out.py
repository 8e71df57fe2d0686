"""Whatever is predicted or corrected, Praat finds tones and breaks that agree."""

import re
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from rarefind.data.recordings import Annotation
from rarefind.data.source import ReadOptions, SpeechOptions
from rarefind.speech.completeness import mark_checked, transcribe
from rarefind.speech.intervals import Interval
from rarefind.speech.predicted_tiers import PredictedWord, predicted_tiers
from rarefind.speech.reconciling import reconciled
from rarefind.speech.tiers import TierRoles
from tests.speech.making import BREAKS, TONES, WORDS, as_praat_reads, grid

SPANS = [(0.2, 0.6), (0.6, 1.0), (1.0, 1.6)]
CLASSES = {
    "accent": ["accented", "unaccented"],
    "accent-type": ["H*", "L+H*"],
    "intonational-boundary": ["break 4", "break 0-3"],
    "intermediate-boundary": ["break 3", "break 0-2"],
    "phrase-accent": ["L-", "!H-"],
    "boundary-tone": ["L-H%", "H-L%"],
}


def early(spans):
    return [start + 0.1 for start, _ in spans]


def by_word(tones, breaks):
    """Each word's accents, edge tones and breaks, as Praat reads them."""
    with tempfile.TemporaryDirectory() as folder:
        grid(path := Path(folder, "a.TextGrid"), *filter(None, (tones, breaks)))
        tones, *breaks = (members for _, members in as_praat_reads(path))
    tokens = [(time, token) for time, text in tones for token in text.split()]
    return [
        (
            [text for time, text in tokens if start < time < end and "*" in text],
            "".join(text for time, text in tokens if start < time <= end and "*" not in text),
            [text for tier in breaks for time, text in tier if time == end],
        )
        for start, end in SPANS
    ]


def assert_agree(edge, indices):
    (index,) = indices
    assert re.fullmatch(r"[0-4]-?\??", index)
    called_for = {"4": r"!?[HLX]-\??[HLX]%\??", "3": r"!?[HLX]?-\??"}
    assert re.fullmatch(called_for.get(index[0], ""), edge), (index, edge)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data(), st.just(set(CLASSES)) | st.sets(st.sampled_from(sorted(CLASSES)), min_size=1))
def test_any_set_of_tasks_gives_one_transcription_and_invents_nothing(data, tasks):
    drawn = st.fixed_dictionaries({task: st.sampled_from(CLASSES[task]) for task in sorted(tasks)})
    words = [PredictedWord(span, data.draw(drawn)) for span in SPANS]
    tones, *breaks = predicted_tiers(words, tasks, (0, 2), early)
    read = by_word(tones, breaks[0] if breaks else None)
    for word, (accents, edge, indices) in zip(words, read, strict=True):
        said = word.classes
        accented = said.get("accent") == "accented"
        assert accents == [said.get("accent-type", "X*?")] * accented
        if not tasks & {"intonational-boundary", "intermediate-boundary"}:
            assert (edge, indices) == ("", [])
            continue
        assert_agree(edge, indices)
        if said.get("intonational-boundary") == "break 4":
            assert (edge, indices) == (said.get("boundary-tone", "X-?X%?"), ["4"])
        else:
            ends = said.get("intermediate-boundary") == "break 3"
            sure = tasks >= {"intonational-boundary", "intermediate-boundary"}
            assert indices == ["13"[ends] + "?" * (not sure)]
            assert edge == said.get("phrase-accent", "X-?") * ends


CHANGES = [(task, text) for task, classes in CLASSES.items() for text in classes]
VERDICTS = st.lists(  # a word has one under each task
    st.tuples(st.sampled_from(CHANGES), st.sampled_from(SPANS)),
    unique_by=lambda change: (change[0][0], change[1]),
)


@settings(max_examples=120, deadline=None, derandomize=True)
@given(VERDICTS, st.booleans())
def test_corrections_in_any_order_leave_tones_and_breaks_that_agree(changes, has_breaks):
    annotation = Annotation((0, 2), (WORDS, TONES, BREAKS)[: 2 + has_breaks])
    roles = TierRoles("words", "tones", "breaks" if has_breaks else None)
    mark_checked([before := transcribe(annotation, roles)], ReadOptions())
    made = [(SpeechOptions(task), Interval(*span, text)) for (task, text), span in changes]
    copies, _ = reconciled(annotation, roles, made, before, early)
    read = by_word(copies.get("tones", TONES), copies.get("breaks", BREAKS))
    for span, (accents, edge, indices) in zip(SPANS, read, strict=True):
        assert_agree(edge, indices)
        assert len(accents) <= 1
        last = [text for (_, text), at in changes if at == span][-1:]
        if last in (["break 4"], ["break 3"]):
            assert indices == [last[0][-1]]
        elif last == ["unaccented"]:
            assert not accents
