"""Synthetic samples, made by the programs in `generators`."""
