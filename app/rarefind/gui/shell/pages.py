"""The three pages. They take a while to import, so the window does that in a job."""

from rarefind.gui.data.page import DataPage
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.review.page import ReviewPage

VIEWS = {"data": DataPage, "experiment": ExperimentPage, "review": ReviewPage}
