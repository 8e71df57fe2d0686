"""The tab that says whether more labels would help."""

from dataclasses import replace

from rarefind.evaluation.charts import Lines
from rarefind.experiments.tables.view import TableView
from rarefind.experiments.views.pages import Button, Card, Notice, Page, Response

QUESTION = "Would more labels help?"


def learning_curve(view: TableView) -> Page:
    if not (curve := view.ranking.learning_curve(view.configuration)):
        return Page([[_offer(view)]])
    chart = Lines(
        f"{QUESTION} {curve.verdict.capitalize()}",
        "Training rows in each fold",
        curve.measure,
        (curve.line(),),
        y_limit=None,
    )

    def pick(point: int) -> Response:
        """Only the model that learned from all the rows has its errors listed."""
        return view.open(view.errors()) if point == len(curve.points) - 1 else Response()

    sheet = replace(curve.sheet(), title="Each point", footnote="")
    numbers = Card(sheet, lambda line, _: pick(line), in_report=False)  # a report leads with it
    return Page(
        [[Card(chart, lambda _, point: pick(point))], [numbers]],
        controls=view.ranking.measure_options,
        text=curve.sentence,
        footnote="Every point is tested on the same held-out rows. The band is its 95% interval. "
        "The verdict comes from a paired test of the last two points.",
    )


def _offer(view: TableView) -> Card:
    if view.run.plan.recipe.learning_curve:
        return Card(Notice("Working on the curve…", "It appears when every fold has finished."))
    recipe = view.curve_recipe()
    name = "every method" if view.score.at_chance else view.score.name
    start = Response(new_run=(recipe, f"{recipe.label}: learning curve of {name}"))
    advice = (
        f"Train {name} again on a half of the labels, a quarter and so on, to see "
        "whether it is still improving. This starts a new run."
    )
    return Card(Notice(QUESTION, advice), control=Button("Draw the learning curve", start, True))
