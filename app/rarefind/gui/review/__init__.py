"""The Review page: the things behind the numbers."""
