"""What the table formats share: finding the data among the cells, typing it, and joining it."""
