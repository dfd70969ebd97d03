"""The built-in plugins. They load through entry points, just as anyone else's do."""
