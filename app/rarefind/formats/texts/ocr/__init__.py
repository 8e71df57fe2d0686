"""Printed pages: what OCR writes, and the text layer of a PDF."""
