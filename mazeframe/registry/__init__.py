"""How plugins declare themselves, and how they are found."""
