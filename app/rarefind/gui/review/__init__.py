"""The Review page. `spans` and `rows` hold the panes that show an item; the rest serves both."""
