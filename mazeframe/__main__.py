"""`python -m mazeframe`."""

from mazeframe.cli import main

if __name__ == "__main__":
    main()
