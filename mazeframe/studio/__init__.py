"""A local server and a static page for making, watching, comparing and playing mazes."""
