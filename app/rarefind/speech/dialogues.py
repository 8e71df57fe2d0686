"""Which tiers of a dialogue are whose. Each speaker's become an annotation of their own."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from rarefind.data.ranges import subtract_ranges
from rarefind.data.recordings import Annotation, Tier
from rarefind.formats.names import unique_names
from rarefind.speech import tobi
from rarefind.speech.alignment import words_of
from rarefind.speech.intervals import Span
from rarefind.speech.tiers import CORRECTED, PREDICTED, VERDICTS, word_likeness

SEPARATOR = " - "  # between a speaker and a tier, as the Montreal Forced Aligner writes it
_ADDED = re.compile("|".join(map(re.escape, (CORRECTED, PREDICTED, VERDICTS))))
_TOKEN = re.compile(r"\d+|[^\W\d_](?:(?<![a-z])[A-Z]|[^\W\d_A-Z])*")  # `wordsA2`: words, A, 2
_WORDS = re.compile(r"words?|wort|wörter|mots?|palabras?|ort|ortho\w*|text")
_PLACEHOLDER = re.compile(
    r"(?:speaker|spk|sp|talker|channel|ch)?[\W_]*(?:[a-z]|0?\d|left|right)", re.IGNORECASE
)
_WORDLIKE = 0.7  # of a tier whose name does not say that it holds words
_SAME_TIME = 0.02  # seconds


@dataclass(frozen=True)
class Voice:
    name: str
    annotation: Annotation
    speech: list[Span]  # when they speak


def is_placeholder(speaker: str) -> bool:
    """`A` or `Speaker 1` in one recording is seldom the same person as in the next."""
    return bool(_PLACEHOLDER.fullmatch(speaker))


def voices_of(annotation: Annotation) -> list[Voice]:
    """Empty unless it has the speech of several people."""
    tiers = annotation.tiers
    declared = [tier.speaker or _speaker_in(tier.name) for tier in tiers]
    if any(_WORDS.fullmatch(name.casefold()) for name in declared):  # `words - Ann`
        declared = [tier.speaker for tier in tiers]
    speaking = _declared_speakers(tiers, declared)
    if len(speaking) < 2:
        speaking, declared = _named_speakers(tiers), [""] * len(tiers)
    if len(speaking) < 2:
        return []
    owners = _owners(tiers, speaking, declared)
    speech = {name: _speech(tiers[at]) for name, at in speaking.items()}
    marks = _marks_of_speakers(tiers, owners)
    own: dict[str, list[Tier]] = {name: [] for name in speaking}
    faults = []
    for tier, owner in zip(tiers, owners, strict=True):
        if owner:
            name = _without(tier.name, owner, marks[owner])
            own[owner].append(replace(tier, name=name, full_name=tier.name))
            continue
        shares, unclear = _shared_out(tier, speech)
        for speaker, share in shares.items():
            own[speaker].append(share)
        if unclear:
            faults.append(f"{unclear:,} labels of “{tier.name}” could be either speaker's")
    return [
        Voice(name, Annotation(annotation.span, tuple(own[name]), (), tuple(faults)), speech[name])
        for name in speaking
    ]


def _unadded(name: str) -> str:
    return _ADDED.split(name)[0]


def _speaker_in(name: str) -> str:
    """By the conventions `Ann - words` and `words@Ann`."""
    return name.rpartition(SEPARATOR)[0] or _unadded(name).partition("@")[2].strip()


def _tokens(name: str) -> set[str]:
    return {token.casefold() for token in _TOKEN.findall(_unadded(name))}


def _names_words(tier: Tier) -> bool:
    return any(map(_WORDS.fullmatch, _tokens(tier.name)))


def _speech(tier: Tier) -> list[Span]:
    return [(word.start, word.end) for word in words_of(tier)]


def _holds_speech(tier: Tier) -> bool:
    """Words or utterances, which repeat far less than phones, noises and other codes do."""
    texts = [word.text for word in words_of(tier)[:40]]
    if not texts or _names_words(tier):
        return bool(texts)
    if tier.points or tobi.are_tones(texts):
        return False
    are_phrases = fmean(" " in text for text in texts) >= 0.5
    if len(set(texts)) <= len(texts) / 2:  # a participant may be asked to repeat sentences
        return are_phrases and bool(tier.speaker)
    return are_phrases or word_likeness(tier) >= _WORDLIKE


def _declared_speakers(tiers: tuple[Tier, ...], declared: list[str]) -> dict[str, int]:
    """The position of each one's tier of speech."""
    if len(set(declared) - {""}) < 2:
        return {}
    found = defaultdict(list)
    for at, (tier, name) in enumerate(zip(tiers, declared, strict=True)):
        if name and _holds_speech(tier):
            found[name].append(at)
    best = [
        max(own, key=lambda at: word_likeness(tiers[at]) + _names_words(tiers[at]))
        for own in found.values()
    ]
    return {declared[at]: at for at in _different_speech(tiers, best)}


def _named_speakers(tiers: tuple[Tier, ...]) -> dict[str, int]:
    """From tiers such as `Ann - words` and `Bob - words`, or just `Ann` and `Bob`."""
    given = [at for at, tier in enumerate(tiers) if not _ADDED.search(tier.name)]
    named = [at for at in given if _names_words(tiers[at])]
    if len(named or given) < 2:
        return {}
    found = _different_speech(tiers, [at for at in named or given if _holds_speech(tiers[at])])
    if not named:  # nothing but their content says so, and people mostly take turns
        speech = [_speech(tiers[at]) for at in found]
        if any(len(own) < 3 or _overlap(own, speech[0]) > _seconds(own) / 2 for own in speech[1:]):
            return {}
    names = [
        _trimmed(_TOKEN.sub(lambda t: "" if _WORDS.fullmatch(t[0].casefold()) else t[0], name))
        for name in (tiers[at].name for at in found)
    ]
    if "" in names:  # beside `words`, `words 2` is a speaker's but `filler words` is not
        found = [at for at, n in zip(found, names, strict=True) if not n or is_placeholder(n)]
        names = [name for name in names if not name or is_placeholder(name)]
    names = unique_names([name or str(number) for number, name in enumerate(names, 1)])
    return dict(zip(names, found, strict=True))


def _different_speech(tiers: tuple[Tier, ...], positions: list[int]) -> list[int]:
    """Without glosses, selections and second alignments of an earlier one's words."""
    kept: dict[int, list[Span]] = {}
    for at in positions:
        speech = _speech(tiers[at])
        if not any(_same_speech(speech, other) for other in kept.values()):
            kept[at] = speech
    return list(kept)


def _same_speech(one: list[Span], other: list[Span]) -> bool:
    less, more = sorted((one, other), key=_seconds)
    starts, ends = zip(*more, strict=True)

    def near(times: tuple[float, ...], time: float) -> bool:
        at = bisect_left(times, time - _SAME_TIME)
        return at < len(times) and times[at] <= time + _SAME_TIME

    aligned = fmean(near(starts, start) and near(ends, end) for start, end in less) > 0.5
    return _overlap(less, more) > _seconds(less if aligned else more) / 2


def _seconds(spans: list[Span]) -> float:
    return sum(end - start for start, end in spans)


def _overlap(one: list[Span], other: list[Span]) -> float:
    return _seconds(one) - _seconds(outside(one, other))


def outside(spans: list[Span], others: list[Span]) -> list[Span]:
    """The parts of `spans` that none of `others` covers."""
    left = subtract_ranges(np.reshape(spans, (-1, 2)), np.reshape(others, (-1, 2)))
    return [(start, end) for start, end in left.tolist()]


def _owners(tiers: tuple[Tier, ...], speaking: dict[str, int], declared: list[str]) -> list[str]:
    """Each tier's speaker; empty for one that they share."""
    tokens = {name: _tokens(tiers[at].name) for name, at in speaking.items()}
    common = set.intersection(*tokens.values())
    telling = {n: {t for t in own - common if not _WORDS.fullmatch(t)} for n, own in tokens.items()}
    unmarked = [name for name, own in telling.items() if not own]
    counts, seen = Counter(tier.name for tier in tiers), Counter[str]()
    owners = []
    for tier, said in zip(tiers, declared, strict=True):
        fitting = [name for name, own in telling.items() if own and own <= _tokens(tier.name)]
        if said in speaking or (said := tier.name.rpartition(SEPARATOR)[0]) in speaking:
            owners.append(said)
        elif fitting:
            owners.append(max(fitting, key=lambda name: len(telling[name])))
        elif counts[tier.name] == len(unmarked):  # grids that were merged, each with the same names
            owners.append(unmarked[seen[tier.name]])
            seen[tier.name] += 1
        else:
            owners.append("")
    for name, at in speaking.items():
        owners[at] = name
    if len(unmarked) == 1:  # beside `tones 2`, `tones` is the first speaker's; alone, it is shared
        marked = [
            _tokens(tier.name) - telling[owner]
            for tier, owner in zip(tiers, owners, strict=True)
            if telling.get(owner)
        ]
        for at, tier in enumerate(tiers):
            ours = declared[at] or SEPARATOR in tier.name or at in speaking.values()
            if owners[at] in unmarked and not ours and _tokens(tier.name) not in marked:
                owners[at] = ""
    return owners


def _marks_of_speakers(tiers: tuple[Tier, ...], owners: list[str]) -> dict[str, set[str]]:
    """What says in a tier's name whose it is: their name, or a code like the `A` of `A_words`."""
    names: dict[str, list[set[str]]] = defaultdict(list)
    for tier, owner in zip(tiers, owners, strict=True):
        if owner and not (names[owner] and _ADDED.search(tier.name)):
            names[owner].append(_tokens(tier.name))
    marks = {}
    for owner, own in names.items():
        others = (tokens for other in names.keys() - {owner} for tokens in names[other])
        marks[owner] = _tokens(owner) | set.intersection(*own).difference(*others)
    return marks


def _without(name: str, speaker: str, marks: set[str]) -> str:
    """The tier's name as it is for every speaker, so that one target covers them all."""
    if name.startswith(speaker + SEPARATOR):
        return name.removeprefix(speaker + SEPARATOR)
    base = _unadded(name)
    rest = _TOKEN.sub(lambda t: "" if t[0].casefold() in marks else t[0], base.partition("@")[0])
    return (_trimmed(rest) or "speech") + name[len(base) :]


def _trimmed(name: str) -> str:
    return re.sub(r"[(\[]\s*[)\]]", "", name).strip(" -_.:@/()[]")


def _shared_out(tier: Tier, speech: dict[str, list[Span]]) -> tuple[dict[str, Tier], int]:
    """Each label goes to whoever speaks nearest to it. Also how many lie where several speak."""
    filled = [tobi.tidy(label) for label in tier.labels if label.strip()]
    unknown = "?" if tobi.are_tones(filled) or tobi.are_breaks(filled) else ""
    members: dict[str, list[tuple[float, float, str]]] = {name: [] for name in speech}
    unclear = 0
    for start, end, label in tier.members:
        # A point at a change of speaker is about the word that ends there.
        time = end - _SAME_TIME if tier.points else (start + end) / 2
        distances = {name: _distance(time, spans) for name, spans in speech.items()}
        nearest = [name for name, far in distances.items() if far == min(distances.values())]
        if len(nearest) > 1 and label.strip():
            unclear, label = unclear + 1, unknown
        for name in speech:
            if not tier.points or (label and name in nearest):
                members[name].append((start, end, label if name in nearest else ""))
    return {
        name: Tier(tier.name, tier.points, tier.span, *zip(*own, strict=True))
        for name, own in members.items()
    }, unclear


def _distance(time: float, spans: list[Span]) -> float:
    at = bisect_left(spans, (time, time))
    return min(max(start - time, time - end, 0) for start, end in spans[max(at - 1, 0) : at + 1])
