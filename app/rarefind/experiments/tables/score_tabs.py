"""The tabs about a table run's scores: how they rank, how true they are, and what they cost."""

import numpy as np

from rarefind.evaluation.charts import Cell, Line, Lines, Matrix, Sheet
from rarefind.evaluation.costs import cost_matrix
from rarefind.evaluation.curves import ClassScores, calibration_bins
from rarefind.evaluation.measures import MEASURES, SAVINGS, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.spans import wilson_interval
from rarefind.experiments.tables.scoring import pooled
from rarefind.experiments.tables.view import TableView
from rarefind.experiments.views.pages import Button, Card, Notice, Option, Page, Response

MOST_CURVES = 3  # more would hide one another
_HOW_COSTS_DECIDE = (
    "Each row gets the class that costs least, given its probabilities. Nothing is retrained."
)


def curves(view: TableView) -> Page:
    scored, name = view.scored, view.target
    target = view.classes.index(name)
    if not 0 < np.count_nonzero(scored.gold == target) < len(scored.gold):
        advice = f"A curve needs tested rows both of “{name}” and of another class."
        return Page([[Card(Notice("No curve", advice))]], controls=view.target_options)
    others = [score for score in view.rivals if score is not view.score and score.finished]
    shown, lines, thresholds = [view.score, *others][:MOST_CURVES], [], []
    for score in shown:
        its = view.ranking.outcomes(score.configuration).scored
        ranked = ClassScores(its.scores[:, target], its.gold == target)
        places, alarms, recall = ranked.roc()
        lines.append(Line(f"{score.name} ({ranked.roc_area()[0]:.3f})", alarms, recall))
        thresholds.append(places)

    def pick(line: int, point: int) -> Response:
        if line == len(shown):
            return Response()
        configuration = shown[line].configuration
        place = min(float(thresholds[line][point]), 1)
        return view.open(view.flagged(place, configuration), configuration)

    chance = Line("Chance", np.array([0.0, 1]), np.array([0.0, 1]), thin=True)
    roc = Lines(
        f"ROC curves for “{name}”, with areas", "False alarm rate", "Recall", (*lines, chance)
    )
    text = "The higher a ROC curve, the better the scores sort the rows, whatever the threshold."
    if scored.calibrated:
        text += " Probabilities that can be taken at their word follow the diagonal."
        widths = [("Equal widths", False), ("Equal rows", True)]
        bins = Option.of(view.choices, "bins", "Bins of probability", widths)
        right = Card(_calibration(scored, target, view.score.name, bins.value), control=bins)
    else:
        right = Card(Notice("No probabilities", scored.score_meaning))
    return Page([[Card(roc, pick)], [right]], controls=view.target_options, text=text)


def _calibration(scored: Scored, target: int, model: str, equal_rows: bool) -> Lines:
    means, targets, rows = calibration_bins(
        scored.scores[:, target], scored.gold == target, equal_rows
    )
    band = wilson_interval(targets / scored.repeats, rows / scored.repeats)
    top, name = min(float(max(means.max(), band.max())), 1), scored.classes[target]
    ends = np.array([0, top])
    return Lines(
        f"Calibration for “{name}”",
        "Mean probability in each of ten bins",
        f"Share that are “{name}”",
        (Line(model, means, targets / rows, band, True), Line("Perfect", ends, ends, thin=True)),
        y_limit=top,
    )


def costs(view: TableView) -> Page:
    criteria, edit = view.ranking.criteria, Response(edit_costs=True)
    if not criteria.calibrated:
        return Page([[Card(Notice("No probabilities", view.scored.score_meaning))]])
    if not criteria.costs:
        advice = f"Say how much worse one mistake is than another. {_HOW_COSTS_DECIDE}"
        button = Button("Set the costs…", edit, primary=True)
        return Page([[Card(Notice("What does a mistake cost?", advice), control=button)]])
    prices, names = cost_matrix(criteria.costs, view.classes), view.classes
    shown = Matrix(
        "The cost of each answer",
        *("Labelled class", "Predicted class", names, names),
        *(prices, prices / prices.max(), "number"),
    )
    own = pooled(view.run, view.configuration)
    assert own
    ways = {"By your costs": view.scored, "The model's own": own.merged(criteria.merges)}
    rare = names.index(view.rare_class)

    def line(way: str, scored: Scored) -> tuple[Cell, ...]:
        counts, outcomes = scored.confusion, Outcomes(scored, rare, criteria.costs)
        hits = int(counts[rare, rare])
        return (
            *(way, float((counts * prices).sum() / counts.sum())),
            MEASURES[SAVINGS].hook.value(outcomes),
            *(hits, int(counts[rare].sum()) - hits, int(counts[:, rare].sum()) - hits),
        )

    sheet = Sheet(
        f"What {view.score.name} costs",
        ("Decisions", "Cost per row", "Savings", "Found", "Missed", "False alarms"),
        tuple(line(*way) for way in ways.items()),
        f"The counts are of “{view.rare_class}”. Savings: {MEASURES[SAVINGS].about.lower()}",
    )
    return Page(
        [[Card(shown, lambda *_: edit)], [Card(sheet)]],
        (2, 3),
        controls=(
            Button("Change the costs…", edit),
            Button("Back to the models' own choices", Response({"costs": {}})),
        ),
        text=f"{_HOW_COSTS_DECIDE} Every tab follows these decisions, and so does a saved model.",
    )
