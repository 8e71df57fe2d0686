"""The pane that shows a span in its text, and what only texts have."""
