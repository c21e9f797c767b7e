"""Compile the engine with mypyc. With no C compiler, or with MAZEGUI_COMPILE=0, the same source runs as it is."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# mypyc's error handling makes small methods look large; this lets GCC inline them into the inner loops.
INLINING = ["--param=max-inline-insns-auto=150", "--param=inline-unit-growth=200"]
COUNTING = ["-fprofile-generate"]
GUIDED = ["-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile", "-Wno-error"]


def engine_extensions() -> list[Extension]:
    """The library that holds all the code, then a stub for each module."""
    from mypyc.build import mypycify

    # A module opts in by using machine integers.
    sources = sorted(Path("mazegui").rglob("*.py"))
    engine = [path.as_posix() for path in sources if b"from mypy_extensions import" in path.read_bytes()]
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(flags + engine, debug_level="0", group_name="mazegui.engine")


def has_recent_gcc() -> bool:
    """GCC 10 brought partial training. Clang, which may answer to `gcc`, calls itself version 4."""
    if sys.platform != "linux":
        return False
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    major = subprocess.getoutput(f"echo __GNUC__ | {compiler} -E -P -").strip()
    return major.isdigit() and int(major) >= 10


class BuildEngine(build_ext):
    """Builds every compiled module or none, since each one needs the others."""

    def run(self) -> None:
        self.extensions = []
        self._remove_binaries()
        try:
            with TemporaryDirectory() as self.build_temp:
                self._build_engine()
        except (BaseError, CCompilerError, subprocess.CalledProcessError, SystemExit) as error:  # mypyc exits
            self.warn(f"the engine was not compiled and will run interpreted: {error}")
            self._remove_binaries()

    def _build_engine(self) -> None:
        """GCC builds twice. Knowing which branches the first build took makes the second a quarter faster."""
        library, *stubs = engine_extensions()
        if not has_recent_gcc():
            return self._compile(library, *stubs)
        flags = library.extra_compile_args + INLINING
        library.extra_compile_args, library.extra_link_args = flags + COUNTING, COUNTING
        self._compile(library, *stubs)
        self._exercise()
        library.extra_compile_args, library.extra_link_args = flags + GUIDED, []
        self._compile(library)

    def _compile(self, *extensions: Extension) -> None:
        self.distribution.ext_modules = list(extensions)
        places = {"inplace": self.inplace, "build_lib": self.build_lib, "build_temp": self.build_temp}
        command = build_ext(self.distribution, force=True, **places)
        command.ensure_finalized()
        command.run()

    def _exercise(self) -> None:
        roots = filter(None, ["." if self.inplace else self.build_lib, os.environ.get("PYTHONPATH")])
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(roots)}
        subprocess.run([sys.executable, "-B", "scripts/exercise_engine.py"], env=environment, check=True)

    def _remove_binaries(self) -> None:
        """One that is left over would be imported in place of its source."""
        for root in [self.build_lib, "."] if self.inplace else [self.build_lib]:
            for pattern in ("*.so", "*.pyd"):
                for binary in Path(root, "mazegui").rglob(pattern):
                    binary.unlink()


# A stand-in keeps mypyc from running in the steps that only want metadata.
stand_in = [] if os.environ.get("MAZEGUI_COMPILE") == "0" else [Extension("mazegui.engine", [])]
setup(ext_modules=stand_in, cmdclass={"build_ext": BuildEngine})
