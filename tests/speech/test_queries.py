"""A query marks doubt, not a class."""

import pytest

from tests.speech.making import WORDS, intervals, points, recording, texts


def on_young(table):
    """The class of the middle word; empty if it has none."""
    return dict(zip(texts(table, "word"), texts(table, "label"), strict=True)).get("young", "")


@pytest.mark.parametrize(
    ("tone", "accent", "kind"),
    [
        ("H*?", "accented", "H*"),
        ("L+H* ?", "accented", "L+H*"),
        ("?L*", "accented", "L*"),
        ("L*+H?", "accented", "L*+H"),
        ("X*?", "accented", ""),
        ("x*", "accented", ""),
        ("*?", "", ""),
        ("*?L-", "", ""),
        ("?", "", ""),
    ],
)
def test_accents(tone, accent, kind, folder, read):
    tones = points("tones", (0.4, "H*"), (0.8, tone), (1.2, "L*"), (1.6, "L-L%"))
    recording(folder / "a.wav", WORDS, tones)
    assert on_young(read(task="accent")) == accent
    assert on_young(read(task="accent-type")) == kind
    assert on_young(read(tier="tones")) == kind


@pytest.mark.parametrize(
    ("tone", "index", "classes"),
    [
        ("H-?", "", ("break 0-3", "break 3", "H-", "")),
        ("X-?", "", ("break 0-3", "break 3", "", "")),
        ("-?", "", ("break 0-3", "", "", "")),
        ("-?", "3?", ("break 0-3", "break 3", "", "")),
        ("L-?H%?", "", ("break 4", "", "", "L-H%")),
        ("L-X%?", "", ("break 4", "", "", "")),
        ("X-?H%", "4?", ("break 4", "", "", "")),
        ("L-%?", "", ("", "", "", "")),
        ("%?", "", ("", "", "", "")),
        ("L-%?", "3", ("break 0-3", "break 3", "L-", "")),
        ("", "?", ("", "", "", "")),
        ("L-L%", "0-3", ("break 0-3", "", "", "")),
        ("L-", "0-2", ("break 0-3", "break 0-2", "", "")),
    ],
)
def test_edge_tones_and_breaks(tone, index, classes, folder, read):
    tones = points("tones", (0.4, "H*"), (0.6, "L-"), (1.0, tone), (1.6, "L-L%"))
    breaks = points("breaks", (0.6, "3"), (1.0, index), (1.6, "4"))
    recording(folder / "a.wav", WORDS, tones, breaks)
    tasks = ("intonational-boundary", "intermediate-boundary", "phrase-accent", "boundary-tone")
    assert tuple(on_young(read(task=task)) for task in tasks) == classes


def test_only_tiers_of_tones_and_breaks_lose_their_queries(folder, read):
    breaks = points("breaks", (0.6, "3"), (1.0, "4?"), (1.6, "4"))
    signs = intervals("signs", (0.6, "?"), (1.0, "-"), (2.0, "why?"))
    recording(folder / "a.wav", WORDS, breaks, signs)
    assert texts(read(tier="breaks"), "label") == ["3", "4", "4"]
    assert texts(read(tier="signs"), "label") == ["?", "-", "why?"]
