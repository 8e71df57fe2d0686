"""The pages of a project whose data is many data sets."""
