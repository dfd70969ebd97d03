"""Reading and writing files, fonts and pictures."""
