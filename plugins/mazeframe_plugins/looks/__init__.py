"""The built-in looks. Each turns a maze into the layers that show it."""
