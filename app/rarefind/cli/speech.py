"""The options that say how recordings become a table."""

import argparse
from pathlib import Path

from rarefind.data.source import SpeechOptions
from rarefind.speech.feature_sets import FEATURE_SETS, NORMALISATIONS
from rarefind.speech.pitch_ranges import FITTED, FIXED
from rarefind.speech.tasks import TASKS


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("recordings")
    add = group.add_argument
    add("--task", metavar="T", help=f"a ToBI task: {', '.join(TASKS.ids)}")
    add("--tier", metavar="NAME", help="classify the labels of this tier instead")
    add("--labels", metavar="FILE", help="classify whole recordings, as this table labels them")
    add("--labels-column", metavar="NAME", help="the column of classes in that table")
    add("--file-column", metavar="NAME", help="the column of file names in that table")
    add("--speaker-column", metavar="NAME", help="the column of speakers in that table")
    add("--commonest", type=int, metavar="N", help="keep only the N commonest classes")
    for role in ("words", "tones", "breaks"):
        add(f"--{role}", metavar="TIER", help=f"the tier of {role}, or '' for none")
    add(
        "--speakers",
        metavar="RULE",
        help="folder, name, first-2 to first-6, file, one, or a cut such as 'part 2 of file'",
    )
    add("--pair", nargs=2, action="append", default=[], metavar=("SOUND", "ANNOTATION"))
    sets = ", ".join(f"{each.id} ({each.name})" for each in FEATURE_SETS)
    add("--features", metavar="SET", help=sets)
    add("--normalise", metavar="BY", help=", ".join(NORMALISATIONS))
    add(
        "--pitch",
        choices=(FITTED, FIXED),
        help="track pitch in a range fitted to each speaker (the default), or from 60 to 600 Hz",
    )
    add(
        "--pitch-range",
        type=_pitch_range,
        action="append",
        default=[],
        metavar="[SPEAKER=]LOW-HIGH",
        help="in Hz, for one speaker or for all, such as ann=120-450; may be repeated",
    )


def options(arguments: argparse.Namespace) -> SpeechOptions:
    labels = arguments.labels
    return SpeechOptions(
        task=arguments.task,
        tier=arguments.tier,
        labels=str(Path(labels).absolute()) if labels and Path(labels).is_file() else labels,
        labels_column=arguments.labels_column,
        file_column=arguments.file_column,
        speaker_column=arguments.speaker_column,
        commonest=arguments.commonest,
        words=arguments.words,
        tones=arguments.tones,
        breaks=arguments.breaks,
        speakers=arguments.speakers,
        pairs=tuple(map(tuple, arguments.pair)),
        features=arguments.features,
        normalise=arguments.normalise,
        pitch=arguments.pitch,
        pitch_ranges=tuple(arguments.pitch_range),
    )


def _pitch_range(text: str) -> tuple[str, float, float]:
    speaker, _, hertz = text.rpartition("=")
    try:
        floor, ceiling = map(float, hertz.split("-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not like 75-300 or ann=120-450") from None
    return speaker, floor, ceiling
