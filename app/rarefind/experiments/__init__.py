"""A recipe in, a stream of fold results out."""
