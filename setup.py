"""Compile the engine with mypyc. With no C compiler, or with MAZEGUI_COMPILE=0, the same source runs as it is."""

import os
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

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


class BuildEngine(build_ext):
    """Builds every compiled module or none, since each one needs the others."""

    def run(self) -> None:
        self.extensions = []
        self._remove_binaries()
        try:
            self.distribution.ext_modules = engine_extensions()
            command = build_ext(self.distribution, inplace=self.inplace, build_lib=self.build_lib)
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, SystemExit) as error:  # mypyc exits when it rejects the source
            self.warn(f"the engine was not compiled and will run interpreted: {error}")
            self._remove_binaries()

    def _remove_binaries(self) -> None:
        """One that is left over would be imported in place of its source."""
        for root in [self.build_lib, "."] if self.inplace else [self.build_lib]:
            for pattern in ("*.so", "*.pyd"):
                for binary in Path(root, "mazegui").rglob(pattern):
                    binary.unlink()


# A stand-in keeps mypyc from running in the steps that only want metadata.
stand_in = [] if os.environ.get("MAZEGUI_COMPILE") == "0" else [Extension("mazegui.engine", [])]
setup(ext_modules=stand_in, cmdclass={"build_ext": BuildEngine})
