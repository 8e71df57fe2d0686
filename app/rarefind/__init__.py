"""Find and classify rare things."""

__version__ = "0.1.0"
