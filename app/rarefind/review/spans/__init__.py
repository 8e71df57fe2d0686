"""Spans of a text as items of a review: their bounds, search, import and export."""
