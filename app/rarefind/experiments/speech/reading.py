"""A source's sound and annotation files, read in parallel and paired."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise
from pathlib import Path

import msgspec
import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError, WorkerError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data import recordings as kinds
from rarefind.data.recordings import Annotation, Problem, Recording, Recordings, Tier
from rarefind.data.source import SourceFile
from rarefind.experiments.speech.dialogues import split_dialogues
from rarefind.formats.entries import FileEntry
from rarefind.formats.reading import is_annotation, read_annotation
from rarefind.formats.speech.sound import is_sound, sound_seconds
from rarefind.formats.speech.textgrid import is_textgrid
from rarefind.speech.intervals import stretched
from rarefind.speech.pairing import NameFinder, pair_by_length, pair_by_name, stem

_FILES_A_TASK = 200  # a task costs more than reading a short file


@dataclass(frozen=True)
class _ReadFile:
    name: str
    path: str
    sha256: str = ""
    seconds: float = 0.0
    annotation: bytes = field(default=b"", repr=False)  # as JSON, which is quick to pass around
    error: str = ""
    media: tuple[tuple[str, float], ...] = ()  # these two are the annotation's
    faults: tuple[str, ...] = ()


def read_recordings(
    entries: Sequence[FileEntry],
    pairs: Sequence[tuple[str, str]],
    executor: Executor,
    by_speaker: bool = True,
) -> Recordings:
    """If `by_speaker`, a dialogue gives a Recording for each speaker."""
    entries = [entry for entry in entries if is_sound(entry.name) or is_annotation(entry.name)]
    paths = _on_disk(entries, executor)
    return cache.cached(
        cache.make_key("recordings", entries, paths, pairs, by_speaker),
        Recordings,
        lambda: executor.call(_pair, _read_all(entries, paths, executor), pairs, by_speaker),
    )


def _on_disk(entries: list[FileEntry], executor: Executor) -> list[str]:
    """Praat and quick seeking both need real files, so archives are unpacked into the cache."""
    packed = [e for e in entries if e.member or e.path.lower().endswith(".gz")]
    key = cache.make_key("unpacked", packed)
    if packed and not cache.holds(key):
        report("Unpacking the recordings")
        executor.call(_unpack, key, packed)
    copies = {e: str(cache.folder(key) / f"{i}{e.suffix}") for i, e in enumerate(packed)}
    return [copies.get(entry, entry.path) for entry in entries]


def _unpack(key: str, entries: list[FileEntry]) -> None:
    def write(folder: Path) -> None:
        for index, entry in enumerate(entries):
            with (folder / f"{index}{entry.suffix}").open("wb") as copy:
                try:
                    entry.sha256()  # refuses a member that is damaged or expands without end
                except UserError:
                    continue  # reading it says so again, and the rest go on
                with entry.open() as stream:
                    shutil.copyfileobj(stream, copy)

    cache.install(key, write)


def _read_all(entries: list[FileEntry], paths: list[str], executor: Executor) -> list[_ReadFile]:
    wanted = list(zip(entries, paths, strict=True))
    batches = [wanted[i : i + _FILES_A_TASK] for i in range(0, len(wanted), _FILES_A_TASK)]
    found: dict[str, _ReadFile] = {}
    while batches:
        tasks, batches = [Task(_read_batch, (batch,), batch) for batch in batches], []
        for outcome in executor.run(tasks):
            batch = outcome.task.tag
            if not isinstance(outcome.error, WorkerError):
                found |= {file.path: file for file in outcome.result()}
            elif len(batch) > 1:  # some file broke its reader; halving finds out which
                batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
            else:
                entry, path = batch[0]
                found[path] = _ReadFile(entry.name, path, error="It is damaged. Save it again.")
            report("Reading the recordings", len(found) / len(wanted))
    return [found[path] for path in paths]


def _read_batch(batch: list[tuple[FileEntry, str]]) -> list[_ReadFile]:
    return [_read(entry, Path(path)) for entry, path in batch]


def _read(entry: FileEntry, path: Path) -> _ReadFile:
    file = _ReadFile(entry.name, str(path))
    try:
        file = replace(file, sha256=entry.sha256())
        if is_sound(entry.name):
            return replace(file, seconds=sound_seconds(path))
        annotation = read_annotation(entry.name, path)
    except UserError as error:
        return replace(file, error=str(error).replace(path.name, Path(entry.name).name))
    file = replace(file, media=annotation.media, faults=annotation.faults)
    return replace(file, seconds=annotation.span[1], annotation=msgspec.json.encode(annotation))


def _pair(files: list[_ReadFile], given: Sequence[tuple[str, str]], by_speaker: bool) -> Recordings:
    sounds = {file.name: file for file in files if is_sound(file.name)}
    labels = {file.name: file for file in files if file.annotation}
    pairs = pair_by_name(list(sounds), list(labels))
    pairs |= _pair_by_link(list(sounds), labels, pairs)
    pairs |= {label: sound for sound, label in given if label in labels and sound in sounds}
    taken = set(pairs.values())
    guessed = pair_by_length(
        {name: file.seconds for name, file in sounds.items() if name not in taken},
        {n: file.seconds for n, file in labels.items() if n not in pairs and is_textgrid(n)},
    )
    pairs |= guessed
    companions = defaultdict(list)
    for name in sorted(pairs, key=lambda name: (not is_textgrid(name), name)):
        companions[pairs[name]].append(labels[name])

    readable = [file for file in sounds.values() if not file.error]
    packed = [_merged(companions[file.name], file) for file in readable]
    places = pairwise(accumulate(map(len, packed), initial=0))
    recordings = Recordings(
        tuple(
            Recording(
                f.name, f.path, f.sha256, f.seconds, tuple(c.name for c in companions[f.name]), at
            )
            for f, at in zip(readable, places, strict=True)
        ),
        np.frombuffer(b"".join(packed), np.uint8),
        tuple(SourceFile(file.name, file.sha256) for file in files),
        (
            *(Problem(kinds.UNREADABLE, file.name, file.error) for file in files if file.error),
            *(Problem(kinds.NO_SOUND, name, "") for name in labels if name not in pairs),
            *(
                Problem(kinds.UNALIGNED, sound, f)
                for n, sound in pairs.items()
                for f in labels[n].faults
            ),
        ),
        tuple(
            f"Recordings paired by length and a part of the name: {len(guessed)}, such as "
            f"{sound} with {grid}."
            for grid, sound in list(guessed.items())[:1]
        ),
    )
    return split_dialogues(recordings) if by_speaker else recordings


def _pair_by_link(
    sounds: list[str], labels: dict[str, _ReadFile], pairs: dict[str, str]
) -> dict[str, str]:
    """An ELAN file names its sound. So may its older copies, so each sound takes only one."""
    finder, found = NameFinder(sounds), {}
    taken = {sound for name, sound in pairs.items() if labels[name].media}
    for name in sorted(labels.keys() - pairs.keys()):
        linked = [sounds[at] for m, _ in labels[name].media if (at := finder.find(m)) is not None]
        if linked and linked[0] not in taken:
            found[name] = linked[0]
            taken.add(linked[0])
    return found


def _merged(files: list[_ReadFile], sound: _ReadFile) -> bytes:
    """Label files say nothing of their extent, so their tiers are given the recording's."""
    if len(files) == 1 and is_textgrid(files[0].name):
        return files[0].annotation
    parts = {file.name: _in_time_with(file, sound) for file in files}
    edges = [edge for part in parts.values() for edge in part.span]
    if not any(map(is_textgrid, parts)):
        edges += [0.0, sound.seconds]
    span = min(edges), max(edges)
    speakers = {t.name: t.speaker for part in parts.values() for t in part.tiers if t.speaker}
    tiers: list[Tier] = []
    for name, part in parts.items():
        # A TextGrid beside an ELAN file is often its export, and has the same tiers.
        taken = {tier.name for tier in tiers} if name.lower().endswith(".eaf") else ()
        for tier in (tier for tier in part.tiers if tier.name not in taken):
            tier = tier if is_textgrid(name) else stretched(tier, span)
            tiers.append(replace(tier, speaker=speakers.get(tier.name, "")))
    return msgspec.json.encode(Annotation(span, tuple(tiers)))


def _in_time_with(file: _ReadFile, sound: _ReadFile) -> Annotation:
    """ELAN counts time from an origin in each linked file, which may be a video of this sound."""
    annotation = msgspec.json.decode(file.annotation, type=Annotation)
    linked = [each for each in file.media if stem(each[0]) == stem(sound.name)] or file.media
    _, origin = max(linked, key=lambda each: is_sound(each[0]), default=("", 0.0))
    if not origin:
        return annotation

    def later(times: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(round(time + origin, 6) for time in times)

    tiers = (replace(t, starts=later(t.starts), ends=later(t.ends)) for t in annotation.tiers)
    return Annotation((min(origin, 0), annotation.span[1] + origin), tuple(tiers))
