"""TEI P4 and P5, with the labels inline or standing apart."""
