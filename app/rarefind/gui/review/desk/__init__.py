"""The historian's review desk."""
