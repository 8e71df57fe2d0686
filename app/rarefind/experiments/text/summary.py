"""How well a text study finds, in everyday words, and what to do next."""

from typing import TYPE_CHECKING

import numpy as np

from rarefind.data.labels import labels_for
from rarefind.data.ranges import total_length
from rarefind.evaluation.charts import Bars
from rarefind.experiments.text.cases import Category
from rarefind.experiments.views.pages import Button, Card, Notice, Page, Response

if TYPE_CHECKING:
    from rarefind.experiments.text.view import TextView

FEW_EXAMPLES = 30  # with fewer, either share is uncertain by more than 15 points
LITTLE_UNREAD = 0.02  # of the text; less is headings and the like


def summary(view: "TextView") -> Page:
    scored, name = view.scored, f"“{view.target}”"
    found, known = int(scored.found.sum()), len(scored.gold)
    right, proposed = int(scored.right.sum()), len(scored.right)
    behind = view.open(view.cases(Category.MISSED)), view.open(view.errors())
    counts = (found, known), (right, proposed)
    shares = np.array([part / max(whole, 1) for part, whole in counts])
    bars = Bars(
        f"How well it finds {name}",
        "Share",
        ("Found, of those that are there", "Right, of those it proposes"),
        shares,
        None if scored.measure.by_document else scored.intervals[[1, 0]],
        tuple(f"{s:.0%}  {a:,} of {b:,}" for s, (a, b) in zip(shares, counts, strict=True)),
    )
    text = (
        f"On text that it had not learned from, it found {found:,} of the {known:,} {name} and "
        f"missed {known - found:,}. It also proposed {proposed - right:,} places that your labels "
        "do not have."
    )
    if known < FEW_EXAMPLES:
        text += " With so few examples, these shares are rough."
    return Page(
        [[Card(bars, lambda bar, _: behind[bar]), _next_step(view, behind[1])]],
        controls=(
            Button("See what it missed", behind[0]),
            Button("See its false alarms", behind[1]),
        ),
        text=text,
        footnote=_standing(view),
    )


def _next_step(view: "TextView", false_alarms: Response) -> Card:
    corpus = view.study_data.data
    checked = labels_for(corpus, view.target, view.study_data.decisions).checked
    unread = 1 - total_length(checked) / len(corpus.tokens)
    if unread > LITTLE_UNREAD:
        advice = (
            f"Nobody has read {unread:.0%} of your text for “{view.target}”. Rarefind proposes "
            "places there for you to accept or reject, and then estimates how many are left."
        )
        step = Button("Review the proposals", Response(review="Review"), primary=True)
        return Card(Notice("Next: find the rest", advice), control=step)
    advice = (
        "All your text is checked, but some false alarms may be real finds that the labels lack. "
        "To search other texts, use “Save the model…” above."
    )
    step = Button("Go through the false alarms", false_alarms, primary=True)
    return Card(Notice("Next: check your labels", advice), control=step)


def _standing(view: "TextView") -> str:
    within = view.scored.measure.within
    place = f"within {within} words of" if within else "on the very word of"
    parts = [f"A find counts if it begins {place} the labelled one."]
    if not view.run.complete:
        parts.append("The test is still running, so these figures may change.")
    elif len(view.rivals) > 1:
        which = "the best" if view.score is view.rivals[0] else "one"
        parts.append(f"This is {which} of the {len(view.rivals)} methods that were tried.")
    return " ".join(parts)
