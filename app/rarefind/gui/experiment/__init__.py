"""The Experiment page: set up a study and watch its results."""
