"""Formats that a maze can be written in. A module that starts with `_` serves several of them."""
