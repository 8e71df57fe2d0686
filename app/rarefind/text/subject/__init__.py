"""Passages about something: where passages begin and end, and a linear model of their words.

docs/methods-subjects.md describes it. Sizes and weights that have no reason beside them were
chosen by trial, on the data named there.
"""
