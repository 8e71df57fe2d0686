"""Folds, metrics, intervals, significance, and the numbers behind each chart."""
