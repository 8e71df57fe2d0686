"""Chunks, retrieval, training sets and taggers."""
