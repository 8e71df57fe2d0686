"""Recordings made to order: a buzz whose pitch is known at every moment."""

import shutil
from html import escape

import numpy as np
import parselmouth
import soundfile
from parselmouth.praat import call

from rarefind.core.addon import WHISPER_SMALL
from rarefind.core.folders import SAMPLES
from rarefind.data.recordings import Annotation, Tier
from rarefind.formats.speech.textgrid import textgrid_text


def buzz(seconds, hertz=lambda time: 150 + 0 * time, rate=16_000):
    phase = 2 * np.pi * np.cumsum(hertz(np.arange(round(seconds * rate)) / rate)) / rate
    return 0.2 * sum(np.sin(n * phase) / n for n in range(1, 6))


def intervals(name, *marks, end=None):
    """From (end, label) pairs."""
    ends, labels = zip(*marks, strict=True)
    return Tier(name, False, (0, end or ends[-1]), (0, *ends[:-1]), ends, labels)


def points(name, *marks, end=2.0):
    times, labels = tuple(zip(*marks, strict=True)) or ((), ())
    return Tier(name, True, (0, end), times, times, labels)


WORDS = intervals("words", (0.2, ""), (0.6, "many"), (1.0, "young"), (1.6, "lawyers"), (2.0, ""))
TONES = points("tones", (0.4, "H*"), (0.6, "L-"), (1.2, "L+H*"), (1.6, "L-L%"))
BREAKS = points("breaks", (0.6, "3"), (1.0, "1"), (1.6, "4"))


COUNT, LENGTH = 600, 0.4  # words of a long recording, and the seconds of each
EVERY = range(COUNT)


def long_recording(accented=EVERY, phrased=EVERY, broken=(), count=COUNT):
    """In the stretches given, every third word has an accent and every sixth ends a phrase."""
    ends = [round((n + 1) * LENGTH, 3) for n in range(count)]
    tones = [(ends[n] - 0.2, "H*") for n in accented if n % 3 == 0]
    tones += [(ends[n], "L-L%") for n in phrased if n % 6 == 5]
    breaks = [(ends[n], "4" if n % 6 == 5 else "1") for n in broken]
    tiers = (
        intervals("words", *((end, "word") for end in ends)),
        points("Töne", *sorted(tones), end=ends[-1]),
        points("breaks", *breaks, end=ends[-1]),
    )
    return Annotation((0, ends[-1]), tiers)


def grid(path, *tiers):
    path.parent.mkdir(parents=True, exist_ok=True)
    annotation = Annotation((0, max(tier.span[1] for tier in tiers)), tiers)
    path.with_suffix(".TextGrid").write_text(textgrid_text(annotation), encoding="utf-8")


def elan(path, *tiers):
    """Each tier is its name, its participant, and (start, end, label) in milliseconds."""
    slots = {time for *_, marks in tiers for *times, _ in marks for time in times}
    text = "<ANNOTATION_DOCUMENT><TIME_ORDER>"
    text += "".join(f'<TIME_SLOT TIME_SLOT_ID="t{n}" TIME_VALUE="{n}"/>' for n in slots)
    text += "</TIME_ORDER>"
    for name, participant, marks in tiers:
        text += f'<TIER TIER_ID="{name}" PARTICIPANT="{participant}">'
        for n, (start, end, label) in enumerate(marks):
            text += (
                f'<ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="{name}{n}" '
                f'TIME_SLOT_REF1="t{start}" TIME_SLOT_REF2="t{end}"><ANNOTATION_VALUE>'
                f"{escape(label)}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></ANNOTATION>"
            )
        text += "</TIER>"
    path.write_text(text + "</ANNOTATION_DOCUMENT>", encoding="utf-8")


def recording(path, *tiers, samples=None, rate=16_000, subtype=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, buzz(2) if samples is None else samples, rate, subtype)
    if tiers:
        grid(path, *tiers)


def experiment(folder):
    """Twelve recordings, and a table that names them in two columns, the second in reverse."""
    rows = ["said\theard\twho\ttune\tword\tborn"]
    for n in range(12):
        recording(folder / f"u{n:02}.wav", samples=buzz(0.3, lambda t, n=n: 110 + 9 * n + 20 * t))
        cells = f"u{n:02}", f"u{11 - n:02}", "pq"[n // 6], ("fall", "rise")[n % 2], f"w{n}"
        rows.append("\t".join((*cells, str(1990 + n % 2))))
    (folder / "responses.txt").write_text("\n".join(rows))
    (folder / "README.txt").write_text("Recorded in a quiet room.")
    return folder


def copy_of_sample(folder, voices=("voice1", "voice2"), each=7):
    for voice in voices:
        (folder / voice).mkdir(parents=True)
        for path in sorted((SAMPLES / "speech" / voice).iterdir())[: 2 * each]:
            shutil.copy(path, folder / voice)
    return folder


ENCODER_WIDTH = 8


def install_encoder(seed=0):
    """A tiny Whisper with random weights, which takes 2 s of sound whole."""
    import torch
    import transformers

    torch.manual_seed(seed)
    sizes = {"attention_heads": 2, "ffn_dim": 8, "layers": 3}
    config = transformers.WhisperConfig(
        **{f"{part}_{name}": n for part in ("encoder", "decoder") for name, n in sizes.items()},
        d_model=ENCODER_WIDTH,
        max_source_positions=100,
        init_std=0.2,
    )
    model = transformers.WhisperForConditionalGeneration(config).eval()
    model.save_pretrained(WHISPER_SMALL.folder)
    transformers.WhisperFeatureExtractor().save_pretrained(WHISPER_SMALL.folder)
    return model.model.encoder


def as_praat_reads(path):
    """Each tier's name and members, by Praat's own queries and none of our code."""
    found, tiers = parselmouth.read(str(path)), []
    for tier in range(1, call(found, "Get number of tiers") + 1):
        kind, queries = (
            ("interval", ("start time", "end time", "label"))
            if call(found, "Is interval tier", tier)
            else ("point", ("time", "label"))
        )
        members = [
            tuple(call(found, f"Get {query} of {kind}", tier, n) for query in queries)
            for n in range(1, call(found, f"Get number of {kind}s", tier) + 1)
        ]
        tiers.append((call(found, "Get tier name", tier), members))
    return tiers


def members(annotation):
    """Our reading, in the shape of `as_praat_reads`."""
    return [
        (t.name, list(zip(*(t.starts, t.ends, t.labels)[t.points :], strict=True)))
        for t in annotation.tiers
    ]


def texts(table, name):
    return [table[name].text(row) for row in range(len(table))]
