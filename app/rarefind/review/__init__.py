"""The queue, learning from decisions, what remains, and agreement."""
