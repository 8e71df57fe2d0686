"""Tables: a module for each format."""
