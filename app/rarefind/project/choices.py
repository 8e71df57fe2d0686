"""The label and group that a project's work was done under."""

from rarefind.data.corpus import Corpus
from rarefind.data.row_verdicts import decided_columns
from rarefind.data.table import Table
from rarefind.project.project import Project
from rarefind.project.runs import latest_recipe


def choice_in(project: Project, data: Table | Corpus) -> tuple[str | None, str | None]:
    """As the data now names them, or None for the default. Slow if a table has changed.

    A label that was never chosen is the one that decisions or runs were made under, since the
    default may since have become another.
    """
    label, group = project.choice
    if isinstance(data, Corpus):
        return label, group if not group or data.find_grouping(group) else None
    if not data.speech:
        decided = decided_columns(data, project.log.in_force())
        label = label or next(reversed(decided), None)
        if not label and (latest := latest_recipe(project, "table")):
            label = latest.label
        label = label and decided.get(label, label)
    label = label if label and data.find(label) else None
    return label, group if not group or data.find(group) else None
