"""The label and group that a project's work was done under."""

from contextlib import suppress

from rarefind.core import codec
from rarefind.data.corpus import Corpus
from rarefind.data.row_verdicts import decided_columns
from rarefind.data.table import Table
from rarefind.experiments.results import Run
from rarefind.project.project import Project


def choice_in(project: Project, data: Table | Corpus) -> tuple[str | None, str | None]:
    """As the data now names them, or None for the default. Slow if a table has changed.

    A label that was never chosen is the one that decisions or runs were made under, since the
    default may since have become another.
    """
    label, group = project.choice
    if isinstance(data, Corpus):
        return label, group if not group or group in data.fields else None
    if not data.speech:
        decided = decided_columns(data, project.log.in_force())
        label = label or next(reversed(decided), None) or _label_of_latest_run(project)
        label = label and decided.get(label, label)
    label = label if label and data.find(label) else None
    return label, group if not group or data.find(group) else None


def _label_of_latest_run(project: Project) -> str | None:
    query = "SELECT plan FROM runs WHERE kind = 'table' ORDER BY id DESC LIMIT 1"
    for (packed,) in project.query(query):
        with suppress(ValueError):  # a damaged run is reported when it is opened
            return codec.unpack(packed, Run).plan.recipe.label
    return None
