"""Learning mazes, which have many ways through, and one whose labels obey a rule."""
