"""The rows behind a table study's numbers, and the verdicts on them."""
