"""The Experiment page's panels and results for texts."""
