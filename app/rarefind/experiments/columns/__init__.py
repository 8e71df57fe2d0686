"""A table's columns by class, before any study."""
