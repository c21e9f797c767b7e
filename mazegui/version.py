"""The release number, and whether the engine is compiled."""

from importlib.util import find_spec

VERSION = "1.0.0"


def engine_kind() -> str:
    engine = find_spec("mazegui.core.grid")
    return "compiled" if engine and str(engine.origin).endswith((".so", ".pyd")) else "interpreted"


def version_line() -> str:
    return f"mazegui {VERSION} ({engine_kind()})"
