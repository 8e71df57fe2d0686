"""The frame around the pages: menus, first screen, progress and dialogs."""
