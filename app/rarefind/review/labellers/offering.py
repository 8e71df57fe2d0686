"""Who can be compared within the files themselves, and making a comparison."""

from collections.abc import Sequence

from rarefind.data.decisions import Decision
from rarefind.data.recordings import Recordings
from rarefind.data.source import ReadOptions
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.review.labellers.comparison import LabellerComparison, compare
from rarefind.review.labellers.labelling import Labeller, labelling, of_tier
from rarefind.speech.items import tier_labels
from rarefind.speech.second_tiers import second_tiers, told_apart
from rarefind.speech.tiers import CORRECTED, VERDICTS, tier_names

_ALIKE = 0.5  # of a tier's labels that ours has too, for it to be the same kind of tier


def rival_tiers(recordings: Recordings, manifest: ItemManifest) -> list[str]:
    """The tiers that another labeller may have filled in with what we are predicting."""
    annotations, own = recordings.annotations(), manifest.options.tier
    if not own:
        return [] if manifest.options.labels else list(second_tiers(annotations, manifest.roles))
    annotations = list(map(told_apart, annotations))
    classes, found = set(tier_labels(annotations, own)), []
    for name in tier_names(annotations):
        ours = name.split(CORRECTED)[0].casefold() == own.split(CORRECTED)[0].casefold()
        labels = [] if ours or VERDICTS in name else tier_labels(annotations, name)
        if sum(label in classes for label in labels) > _ALIKE * len(labels):
            found.append(name)
    return found


def compare_with(
    other: Labeller | str,
    recordings: Recordings,
    manifest: ItemManifest,
    read: ReadOptions,
    decisions: Sequence[Decision],
) -> LabellerComparison:
    """`other` was imported, or else is the name of a tier. For workers."""
    name = "your labels"
    if isinstance(other, str):
        other, roles = of_tier(other, recordings, manifest, read), manifest.roles
        used = (" and ".join(filter(None, (role.tones, role.breaks))) for role in roles)
        name = manifest.options.tier or " or ".join(dict.fromkeys(filter(None, used)))
    return compare(labelling(name, recordings, manifest, read, decisions), other)
