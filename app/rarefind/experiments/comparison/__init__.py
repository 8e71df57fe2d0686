"""Many data sets under many methods: a study of each, and the methods ranked over them all."""
