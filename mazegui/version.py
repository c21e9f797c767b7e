"""The release number, and whether the engine is compiled."""

from mazegui.core import grid

VERSION = "1.0.0"


def version_line() -> str:
    return f"mazegui {VERSION} ({'interpreted' if grid.__file__.endswith('.py') else 'compiled'})"
