"""Rows of a table, which may stand for spoken words, as items of a review."""
