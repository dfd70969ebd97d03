"""A maze as format-free geometry and style, which every picture format and printed page paints."""
