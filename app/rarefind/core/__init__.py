"""Method entries, errors, progress, storage codecs and the executor."""
