"""The table methods as scikit-learn estimators and imbalanced-learn samplers.

These modules load the learning libraries, so only workers and Python callers import them.
"""
