"""Compile the engine with mypyc. With no C compiler, or with MAZEGUI_COMPILE=0, the same source runs as it is."""

import os
from pathlib import Path

from setuptools import Extension, setup


def engine_extensions() -> list[Extension]:
    from mypyc.build import mypycify

    # A module opts in by using machine integers.
    sources = sorted(Path("mazegui").rglob("*.py"))
    engine = [path.as_posix() for path in sources if b"from mypy_extensions import" in path.read_bytes()]
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    extensions = mypycify(flags + engine, debug_level="0", group_name="mazegui.engine")
    for extension in extensions:
        if os.name != "nt":
            # Lets the C compiler inline the small methods that the inner loops call.
            extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
    return extensions


setup(ext_modules=engine_extensions() if os.environ.get("MAZEGUI_COMPILE") != "0" else [])
