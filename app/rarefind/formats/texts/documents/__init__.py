"""What word processors and browsers save."""
