"""Tables, corpora, recordings, labels and decisions."""
