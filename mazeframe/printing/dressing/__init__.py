"""Themes on the page: frames, pictures and captions. Start with `themed_pages.py`."""
