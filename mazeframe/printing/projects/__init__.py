"""A sheet or a book as a folder that its owner can edit. Start with `project.py`."""
