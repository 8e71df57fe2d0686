"""A blind sample for a colleague to judge and code, and how far they agree with its sender."""
