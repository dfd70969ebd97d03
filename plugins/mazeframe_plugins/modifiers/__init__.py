"""The built-in modifiers. Each changes a topology before it is carved."""
