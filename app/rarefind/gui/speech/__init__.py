"""The linguist's views: recordings, the six ToBI tasks and the error inspector."""
