"""The notes that state each choice that was made for the user in reading recordings."""

from collections import Counter
from collections.abc import Iterator

from rarefind.core.wording import first_few
from rarefind.data.recordings import Annotation
from rarefind.data.source import SpeechOptions
from rarefind.experiments.speech.labels_file import (
    Conditions,
    LabelsFile,
)
from rarefind.speech import tobi
from rarefind.speech.items import RecordingItems
from rarefind.speech.second_tiers import second_tiers
from rarefind.speech.tasks import TASKS
from rarefind.speech.tiers import PREDICTED, TierRoles


def about_target(
    options: SpeechOptions, sheet: LabelsFile | None, roles: list[TierRoles]
) -> Iterator[str]:
    if sheet:
        yield f"Classes: the column “{sheet.column}” of {sheet.file.name}, one for each recording."
        if more := [name for name in sheet.others if name != sheet.speaker_column]:
            yield (
                "Its other columns are never features, but one can be the class (--labels-column), "
                f"the speaker or the group: {first_few(more, 30)}."
            )
        return
    if options.labels is not None:
        if not options.applying:
            yield "The recordings have no classes: choose a labels file, or a tier as the target."
        return
    if options.task:
        task = TASKS[options.task]
        yield f"Task: {task.id}. {task.about}"
    else:
        yield f"Classes: the labels of the tier “{options.tier}”."
    named = []
    for role in ("words", "tones", "breaks") if options.task else ("words",):
        tiers = dict.fromkeys(f"“{name}”" for each in roles if (name := getattr(each, role)))
        named.append(f"{role} in {' or '.join(tiers)}" if tiers else f"no {role}")
    yield f"Tiers: {', '.join(named)}."
    if options.task and any(PREDICTED in (each.tones or "") for each in roles):
        yield "The tones are a model's predictions, so a score against them is no accuracy."


def about_conditions(conditions: Conditions | None) -> Iterator[str]:
    if conditions:
        yield (
            f"From {conditions.file}, to group and to draw by, and never as features: "
            f"{', '.join(conditions.columns)}."
        )


def about_second_tiers(annotations: list[Annotation], roles: list[TierRoles]) -> Iterator[str]:
    if annotations and (others := second_tiers(annotations, roles)):
        yield (
            f"Other tiers hold tones too, and are not used: {', '.join(f'“{n}”' for n in others)}. "
            "Choose one under “Tones” (--tones), or compare them in Review, under “Two labellers”."
        )


def about_pauses(annotations: list[Annotation], roles: list[TierRoles]) -> Iterator[str]:
    tiers = (each.tier(role.words) for each, role in zip(annotations, roles, strict=False))
    labels = {tobi.tidy(label) for tier in tiers if tier for label in set(tier.labels)}
    if pauses := sorted(label for label in labels if label and tobi.is_pause(label)):
        yield f"Taken for pauses, not words: {' '.join(pauses[:20])}"


def about_labelling(found: list[RecordingItems], options: SpeechOptions) -> tuple[str, ...]:
    """What is left to label or to mend."""
    return *_about_unread(found, options), *_about_misspellings(found)


def _about_unread(found: list[RecordingItems], options: SpeechOptions) -> Iterator[str]:
    if not options.task or options.applying:
        return
    tiers = "edge tones or breaks" if TASKS[options.task].hook.at_the_end else "accents"
    if unread := sum(len(words) for each in found for words in each.unread):
        yield (
            f"{unread:,} words lie where no {tiers} are labelled yet. They are unknown, and are "
            "neither learned from nor scored. If the labelling is complete, say so under "
            "“Tones done” or “Breaks done” (--checked all)."
        )


def _about_misspellings(found: list[RecordingItems]) -> Iterator[str]:
    if any(stray.misspelt for each in found for stray in each.unaligned):
        yield (
            "To correct misspelt labels, look for “Tones and breaks” in Review, and choose the "
            "list “Misspelt?”."
        )


def about_labels(options: SpeechOptions, counts: Counter[str], rare: set[str]) -> Iterator[str]:
    def listed(labels: set[str]) -> str:
        shown = [f"{label} ({n:,})" for label, n in counts.most_common() if label in labels]
        return first_few(shown, 20)

    if rare:
        yield f"Left out, as not among the {options.commonest} commonest: {listed(rare)}."
    spelt = options.task and TASKS[options.task].hook.parts
    if spelt and (unknown := set(counts) - tobi.INVENTORY - rare):
        yield f"Kept, although they are not in the ToBI inventory: {listed(unknown)}."
