import re
from pathlib import Path

import parselmouth
import pytest
from hypothesis import given
from hypothesis import strategies as st
from parselmouth.praat import call

from rarefind.core.errors import UserError
from rarefind.formats.speech import xwaves
from rarefind.formats.speech.textgrid import read_textgrid
from tests.speech.making import TONES, WORDS, as_praat_reads, grid, intervals, members, points

AWKWARD = Path(__file__).parents[1] / "inputs" / "awkward.TextGrid"


@pytest.mark.parametrize("form", ["text", "short text", "binary", "chronological text"])
def test_every_form_that_praat_saves_reads_as_praat_reads_it(form, tmp_path):
    path = tmp_path / "saved.TextGrid"
    call(parselmouth.read(str(AWKWARD)), f"Save as {form} file", str(path))
    assert members(read_textgrid(path)) == as_praat_reads(path) == as_praat_reads(AWKWARD)


LABELS = st.text(st.sampled_from('ab "\n!<>=[]*%-0.éا𝄞'), max_size=8)


@given(LABELS, LABELS, LABELS, st.floats(1e-6, 1.9))
def test_a_written_textgrid_is_the_same_to_praat_and_to_us(tmp_path_factory, a, b, c, time):
    path = tmp_path_factory.mktemp("grid") / "made.TextGrid"
    grid(path, intervals("words", (time, a), (2.0, b)), points(c, (time, c)), points("empty"))
    expected = [("words", [(0, time, a), (time, 2, b)]), (c, [(time, c)]), ("empty", [])]
    assert members(read_textgrid(path)) == expected
    assert [m for _, m in as_praat_reads(path)] == [m for _, m in expected]


@given(st.text('1,5 ="é\n', max_size=8), st.floats(1e-6, 1.9), st.sampled_from(["utf-8", "utf-16"]))
def test_decimal_commas_are_read_and_labels_keep_theirs(tmp_path_factory, label, time, encoding):
    path = tmp_path_factory.mktemp("grid") / "made.TextGrid"
    grid(path, intervals("words", (time, label), (2.0, " 1,5 ")))
    path.write_text(re.sub(r"(?<=\d)\.", ",", path.read_text("utf-8")), encoding)
    assert read_textgrid(path).tiers[0].members == [(0, time, label), (time, 2, " 1,5 ")]


@pytest.mark.parametrize("kept", [0, 30, 300])
def test_a_cut_off_textgrid_is_refused_by_name(kept, tmp_path):
    grid(path := tmp_path / "cut.TextGrid", WORDS, TONES)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(UserError, match=r"cut\.TextGrid"):
        read_textgrid(path)


@pytest.mark.parametrize("time", ["--undefined--", "1e300"])
def test_an_impossible_time_is_refused(time, tmp_path):
    grid(path := tmp_path / "a.TextGrid", TONES)
    path.write_text(path.read_text().replace("xmax = 2.0", f"xmax = {time}"))
    with pytest.raises(UserError, match="undefined or absurdly large"):
        read_textgrid(path)


def test_xwaves_words_end_at_their_times(tmp_path):
    path = tmp_path / "a.words"
    path.write_bytes(
        b"signal a\r\nseparator ;\r\n#\r\n 0.2 121 <sil>\r\n\t0.6\t121\tNew York; x\r\n"
    )
    (tier,) = xwaves.read(path).tiers
    assert (tier.starts, tier.ends, tier.labels) == ((0, 0.2), (0.2, 0.6), ("<sil>", "New York"))


def test_a_word_alignment_gives_words_and_the_silence_before_them(tmp_path):
    (path := tmp_path / "a.ala").write_text("HH\t50\t10\nAY+1\t60\t20\n>hi\nOW\t80\t15\n>oh\n")
    (tier,) = xwaves.read(path).tiers
    assert (tier.name, tier.ends, tier.labels) == ("words", (0.5, 0.8, 0.95), ("", "hi", "oh"))


@pytest.mark.parametrize(
    ("text", "message"), [("0.1 1 H*\n", "no line “#”"), ("#\n0.1 1 H*\nnan 1 L*\n", "line 3")]
)
def test_a_bad_label_file_is_refused_with_the_place(text, message, tmp_path):
    (path := tmp_path / "a.tones").write_text(text)
    with pytest.raises(UserError, match=message):
        xwaves.read(path)
