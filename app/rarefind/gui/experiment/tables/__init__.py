"""The panels and results of a table study."""
