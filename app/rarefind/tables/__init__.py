"""Preprocessing, balancing strategies and classifiers for tables."""
