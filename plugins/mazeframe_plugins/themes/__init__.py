"""The built-in themes. Their pictures are emoji, which go by their Unicode names."""
