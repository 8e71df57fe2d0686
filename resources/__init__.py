"""Fonts, icons and the style sheet."""
