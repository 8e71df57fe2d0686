"""Sound files and their annotations."""
