"""`neural`: small sequence models that read the text around the candidates of `auto`."""
