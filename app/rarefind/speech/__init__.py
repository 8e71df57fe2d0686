"""ToBI labels, contours and features: recordings in, a table out."""
