"""Paper, boxes and text: what goes where on a page."""
