"""A book's cover: one page that wraps round the back, the spine and the front."""
