"""Which tiers hold the words, the tones and the breaks: judged by their labels, then names."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation, Tier
from rarefind.data.source import SpeechOptions
from rarefind.speech.alignment import words_of
from rarefind.speech.tobi import BREAK_INDEX, is_pause, tidy, tone_parts

PREDICTED, CORRECTED, VERDICTS = " (predicted)", " (corrected)", " (verdicts)"
_SAMPLED = 40  # recordings of each layout, and labels of each tier
_NAME_BONUS = 0.5  # added to the share of its labels that fit; a role takes at least this score
_WORD_SECONDS = 0.1, 1.5  # a typical interval is a phone below these, and a phrase above
_NAMES_WORDS = r"word|wort|mots|palabra|^ort|^text$"
_WORD = re.compile(r"[^\W\d_][^\s\d*%+]+|[^\x00-ɏ]|[aAI]")

Labelled = list[tuple[str, float]]  # each label with its duration


@dataclass(frozen=True)
class TierRoles:
    words: str | None
    tones: str | None
    breaks: str | None


def assign_roles(annotations: Sequence[Annotation], options: SpeechOptions) -> list[TierRoles]:
    """For each recording. Those with the same tiers are judged together, and a tier that the
    user names is used wherever it exists."""
    layouts: dict[tuple[str, ...], list[Annotation]] = defaultdict(list)
    for annotation in annotations:
        layouts[_layout(annotation)].append(annotation)
    for name in filter(None, (options.words, options.tones, options.breaks)):
        require_tier(annotations, name)
    roles = {layout: _roles(alike[:_SAMPLED], options) for layout, alike in layouts.items()}
    return [roles[_layout(annotation)] for annotation in annotations]


def require_tier(annotations: Sequence[Annotation], name: str) -> None:
    if not any(annotation.tier(name) for annotation in annotations):
        listed = ", ".join(tier_names(annotations)) or "none"
        raise UserError(f"No recording has a tier “{name}”. The tiers are: {listed}.")


def tier_names(annotations: Sequence[Annotation]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for each in annotations for name in _layout(each) if name))


def distinct_names(annotations: Sequence[Annotation], options: SpeechOptions) -> tuple[str, ...]:
    """One for each tier, however the files spell it. A spelling that is in use comes first."""
    given = options.tier, options.words, options.tones, options.breaks
    names: dict[str, None] = {}
    for annotation in {_layout(each): each for each in annotations}.values():
        for tier in annotation.tiers:
            spellings = *filter(None, given), *names, tier.bare_name, tier.name
            if name := next((each for each in spellings if annotation.tier(each) is tier), None):
                names[name] = None
    return tuple(names)


def lone_codes(annotations: Sequence[Annotation], roles: Sequence[TierRoles]) -> str | None:
    """The name of the files' one tier, if it gives a few labels to stretches that lie apart.

    Such codes are timed and spelt like words, but they are what there is to predict.
    """
    names = distinct_names(annotations, SpeechOptions())
    if len(names) != 1 or re.search(_NAMES_WORDS, names[0], re.I) or any(r.tones for r in roles):
        return None
    tiers = [words_of(each.tier(names[0])) for each in annotations[:_SAMPLED]]
    labels = [word.text for words in tiers for word in words]
    abutting = sum(a.end == b.start for words in tiers for a, b in pairwise(words))
    few = len(labels) / 4
    return names[0] if 1 < len(set(labels)) <= few and abutting < few else None


def _layout(annotation: Annotation) -> tuple[str, ...]:
    return tuple(tier.name for tier in annotation.tiers)


def _roles(alike: list[Annotation], options: SpeechOptions) -> TierRoles:
    labelled = {
        tier.name: [pair for each in alike for pair in _labelled(each.tiers[position])]
        for position, tier in reversed(list(enumerate(alike[0].tiers)))
        if tier.name and PREDICTED not in tier.name and VERDICTS not in tier.name
    }

    def choose(role: str, named: str, fit: Callable[[Labelled], float]) -> str | None:
        if (given := getattr(options, role)) == "":
            return None
        if tier := alike[0].tier(given):
            return tier.name
        scores = {
            name: (fit(labels) if labels else 0) + _NAME_BONUS * bool(re.search(named, name, re.I))
            for name, labels in reversed(labelled.items())
            if labels or CORRECTED not in name
        }
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or scores[best] < _NAME_BONUS:
            return None
        for name in (best.strip(), role):  # an export of ours, opened again
            while copy := alike[0].tier(name + CORRECTED):
                best = name = copy.name
        return best

    roles = TierRoles(
        choose("words", _NAMES_WORDS, _like_varied_words),
        choose("tones", r"^tones?$|tobi", _like_tones),
        choose("breaks", r"break|^bi$", _like_breaks),
    )
    for role in ("tones", "breaks"):  # or a correction to one would add or remove a word
        chosen = options.words or getattr(options, role)
        if chosen and roles.words and roles.words == getattr(roles, role):
            raise UserError(
                f"The tier “{roles.words}” cannot hold both the words and the {role}. Choose "
                "another tier for one of them."
            )
    return roles


def word_likeness(tier: Tier) -> float:
    """From 0 to 1, whatever its name."""
    return _like_words(_labelled(tier))


def _labelled(tier: Tier) -> Labelled:
    found = [(tidy(text), end - start) for start, end, text in tier.members if text.strip()]
    return found[:_SAMPLED]


def _like_words(labelled: Labelled) -> float:
    spoken = [(text, seconds) for text, seconds in labelled if not is_pause(text)]
    typical = median(seconds for _, seconds in spoken) if spoken else 0
    if not _WORD_SECONDS[0] < typical < _WORD_SECONDS[1]:
        return 0
    # Syllables look like words, but are shorter.
    return fmean(bool(_WORD.fullmatch(text)) for text, _ in spoken) * min(1, 0.7 + typical)


def _like_varied_words(labelled: Labelled) -> float:
    """Codes, such as word classes, are spelt and timed like words, but there are few of them."""
    return _like_words(labelled) * (0.7 + 0.3 * len({text for text, _ in labelled}) / len(labelled))


def _like_tones(labelled: Labelled) -> float:
    parts = [tone_parts(text) for text, _ in labelled]
    if not any(
        part == "accent" and set(text) & {"H", "L"} for p in parts for part, text in p or ()
    ):
        return -_NAME_BONUS
    return fmean(found is not None for found in parts)


def _like_breaks(labelled: Labelled) -> float:
    """Any tier of small numbers looks like breaks, so without the name 95% must fit."""
    return 2 * fmean(text == "?" or bool(BREAK_INDEX.fullmatch(text)) for text, _ in labelled) - 1.4
