"""Tables: a module for each format, and the parsing of cells that they share."""
