"""The pane that shows a row or a spoken word."""
