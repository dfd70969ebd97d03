"""Changes to a maze that has been carved."""
