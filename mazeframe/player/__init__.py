"""Showing and playing a maze in a browser: what the studio and the HTML export share."""
