"""The results view of a run, without a window."""

from rarefind.experiments.study import study_type_of


def view_of(run, study_data=None, other=None, **choices):
    study_type = study_type_of(run.kind)
    theirs = other and study_type.view(study_type.ranking(other, choices), None, choices, 2)
    return study_type.view(study_type.ranking(run, choices), study_data, choices, 1, {}, theirs)


def page_of(title, run, *arguments, **choices):
    tab = next(tab for tab in study_type_of(run.kind).tabs if tab.title == title)
    return tab.page(view_of(run, *arguments, **choices))


def report_of(run, study_data):
    return study_type_of(run.kind).report(view_of(run, study_data))
