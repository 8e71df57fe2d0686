"""OpenITI mARkdown, the markup of classical Arabic books."""
