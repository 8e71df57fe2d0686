"""A run's results as tabs of charts and sheets, which the window and the report only draw."""
