"""The tiers that a second labeller has added to the same TextGrids."""

from collections.abc import Sequence
from dataclasses import replace

from rarefind.data.recordings import Annotation
from rarefind.data.source import SpeechOptions
from rarefind.formats.names import unique_names
from rarefind.speech.completeness import in_use
from rarefind.speech.tiers import CORRECTED, TierRoles, assign_roles


def told_apart(annotation: Annotation) -> Annotation:
    """Two files of one recording may each have a tier “tones”. The second becomes “tones (2)”."""
    names = unique_names([tier.name for tier in annotation.tiers])
    if names == [tier.name for tier in annotation.tiers]:
        return annotation
    tiers = (replace(tier, name=name) for tier, name in zip(annotation.tiers, names, strict=True))
    return replace(annotation, tiers=tuple(tiers))


def second_tiers(
    annotations: Sequence[Annotation], roles: Sequence[TierRoles]
) -> dict[str, str | None]:
    """Each further tier of tones, with the tier of breaks that goes with it."""
    found: dict[str, str | None] = {}
    left = [
        _without(told_apart(annotation), role)
        for annotation, role in zip(annotations, roles, strict=True)
        if role.tones
    ]
    while left:
        chosen = zip(left, assign_roles(left, SpeechOptions(words="")), strict=True)
        toned = [(annotation, role) for annotation, role in chosen if role.tones]
        for _, role in toned:
            found[role.tones or ""] = found.get(role.tones or "") or role.breaks
        left = [_without(annotation, role) for annotation, role in toned]
    return found


def _without(annotation: Annotation, roles: TierRoles) -> Annotation:
    """A corrected tier and its original are one person's."""
    taken = {name.split(CORRECTED)[0] for name in (roles.words, roles.tones, roles.breaks) if name}
    tiers = (t for t in annotation.tiers if t.name not in taken and CORRECTED not in t.name)
    return Annotation(annotation.span, tuple(filter(in_use, tiers)))
