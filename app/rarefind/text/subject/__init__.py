"""Passages about something: where passages begin and end, and a linear model of their words.

docs/methods-detector.md describes it. Sizes and weights that have no reason beside them were
chosen by trial, on two of the news topics named there.
"""
