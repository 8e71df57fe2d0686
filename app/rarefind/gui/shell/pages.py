"""The three pages. They take a while to import, which `preloading` does."""

from rarefind.gui.data.page import DataPage
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.review.page import ReviewPage

VIEWS = {"data": DataPage, "experiment": ExperimentPage, "review": ReviewPage}
