"""Compile the engine with mypyc. With no C compiler, or with MAZEGUI_COMPILE=0, the same source runs as it is."""

import os
from pathlib import Path

from setuptools import Extension, setup

INLINING = ["--param=max-inline-insns-auto=150", "--param=inline-unit-growth=200"]


def engine_extensions() -> list[Extension]:
    from mypyc.build import mypycify

    # A module opts in by using machine integers.
    sources = sorted(Path("mazegui").rglob("*.py"))
    engine = [path.as_posix() for path in sources if b"from mypy_extensions import" in path.read_bytes()]
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    extensions = mypycify(flags + engine, debug_level="0", group_name="mazegui.engine")
    for extension in extensions:
        if os.name != "nt":
            # mypyc's error handling makes small methods look large; this lets GCC inline them into the inner loops.
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING]
    return extensions


setup(ext_modules=engine_extensions() if os.environ.get("MAZEGUI_COMPILE") != "0" else [])
