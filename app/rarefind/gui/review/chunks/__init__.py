"""A text study's finds, errors and retrieved chunks, each in its context."""
