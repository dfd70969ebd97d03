"""Formats that a maze can be written in."""
