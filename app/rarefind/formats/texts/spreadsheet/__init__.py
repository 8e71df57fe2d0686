"""Texts in a table of any format, a document a row."""
