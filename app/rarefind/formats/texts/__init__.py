"""Texts: a module for each format, and the layout of running text that they share."""
