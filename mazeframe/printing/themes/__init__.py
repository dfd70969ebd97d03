"""Themes, and the pages that they dress."""
