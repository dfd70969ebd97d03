"""Formats that a maze can be read from."""
