"""Files that ship with the program."""

from pathlib import Path

DATA = Path(__file__).parent
