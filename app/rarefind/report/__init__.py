"""Exported figures, result tables and the HTML report."""
