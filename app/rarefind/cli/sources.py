"""The options that correct how data is read, shared by every command that takes data."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import get_args

from rarefind.cli import speech
from rarefind.cli.console import print_notes
from rarefind.core.wording import listed
from rarefind.data.source import NAME_TYPES, Checked, ReadOptions, Source, SpeechOptions
from rarefind.formats.copies import each_text_once
from rarefind.formats.registry import format_choices

_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


def names(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))


def add_source_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading (each is worked out if not given)").add_argument
    formats = list(format_choices())
    add("--format", choices=formats, metavar="F", help=f"of the data: {', '.join(formats)}")
    add("--separator", type=_separator, metavar="S", help="a character, tab or space")
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--header-row", type=int, metavar="N", help="counted from 1; 0 if there is no header")
    add("--sheet", metavar="NAME", help="of a workbook")
    add("--dataset", metavar="NAME", help='one of the tables in a folder or ZIP; "" joins them all')
    add("--encoding", metavar="E", help="such as utf-8, utf-16, cp1252 or cp1256")
    add("--text-column", metavar="C", help='read a table as texts; "" keeps it a table')
    add("--labels-from", metavar="NAME", help="the feature, column or control of an export")
    add("--annotator", metavar="NAME", help="whose labels to take, of several in an export")
    add("--names", action="store_true", help=f"read as spans TEI's {', '.join(NAME_TYPES)}")
    add("--categorical", type=names, default=(), metavar="C,C", help="numbers that are categories")
    add("--identifiers", type=names, default=(), metavar="C,C", help="columns that name rows")
    add("--prose", type=names, default=(), metavar="C,C", help="columns to learn from by words")
    add(
        "--checked",
        type=_checked,
        default=(),
        metavar="[LABEL=]WHERE",
        help="where the labels are complete: all, labelled (only the parts that hold some) or none",
    )
    speech.add_options(parser)


def source_from(arguments: argparse.Namespace, *paths: Path) -> Source:
    options = ReadOptions(
        arguments.separator,
        arguments.decimal,
        arguments.header_row,
        arguments.sheet,
        arguments.encoding,
        arguments.text_column,
        arguments.categorical,
        arguments.identifiers,
        arguments.checked,
        arguments.format,
        labels_from=arguments.labels_from,
        annotator=arguments.annotator,
        names=arguments.names,
        prose=arguments.prose,
        dataset=arguments.dataset,
    )
    return replace(Source.at(*paths), options=options, speech=speech.options(arguments))


def without_copies(source: Source) -> Source:
    """As a new project reads it, so that a command and the window count alike."""
    source = each_text_once(source)
    if copies := source.options.left_out:
        print_notes([f"Left out, as the same as another file: {listed(copies)}."])
    return source


def overridden(saved: Source, given: Source) -> Source:
    """The given files, read as the saved ones were except where an option says otherwise."""
    aimed = saved.speech
    if given.speech.target not in ("", aimed.target):
        aimed = replace(aimed, task=None, tier=None, labels=None, labels_column=None)
        if given.speech.labels is None:
            aimed = replace(aimed, file_column=None, speaker_column=None)
    if given.speech.speakers:
        aimed = replace(aimed, speaker_column=None)
    for speaker, *hertz in given.speech.pitch_ranges:
        aimed = aimed.with_pitch_range(speaker, (hertz[0], hertz[1]))
    return Source(
        given.paths or saved.paths,
        replace(saved.options, **_stated(given.options)),
        replace(aimed, **_stated(replace(given.speech, pitch_ranges=()))),
    )


def _stated(options: ReadOptions | SpeechOptions) -> dict:
    unset = vars(type(options)())
    return {name: value for name, value in vars(options).items() if value != unset[name]}


def _separator(text: str) -> str:
    return _SEPARATORS.get(text.lower(), text)


def _checked(text: str) -> tuple[tuple[str, str], ...]:
    pairs = [part.rpartition("=") for part in names(text)]
    said = tuple((label.strip(), choice.strip().lower()) for label, _, choice in pairs)
    if any(choice not in get_args(Checked) for _, choice in said):
        raise argparse.ArgumentTypeError(
            f"“{text}” is not all, labelled or none, nor a list such as obit=all,poem=none"
        )
    return said
