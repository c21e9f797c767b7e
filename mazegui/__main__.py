"""The entry point: a command, or else the window."""

import sys

from mazegui.cli import main

if __name__ == "__main__":
    sys.exit(main())
