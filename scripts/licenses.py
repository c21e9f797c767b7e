"""Finding the licence texts of whatever goes into the packaged program."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path

_NOT_IN_WHEELS = Path(__file__).parents[1] / "resources/licenses"


def texts_for(sources: Iterable[str]) -> dict[str, Path]:
    """The texts that cover these files, by the name to ship each under."""
    shipped = set(map(Path, sources))
    texts = {path.name: path for path in _NOT_IN_WHEELS.iterdir()}
    texts["Python.txt"] = Path(
        sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"), "LICENSE.txt"
    )
    return texts | dict(_of_wheels(shipped)) | dict(_of_debian_packages(shipped))


def _of_wheels(shipped: set[Path]) -> Iterator[tuple[str, Path]]:
    for wheel in distributions():
        files = {file.as_posix(): Path(file.locate()) for file in wheel.files or ()}
        if not shipped.isdisjoint(files.values()):
            for name, path in files.items():
                if text := re.fullmatch(r"[^/]+\.dist-info/(?:licenses/(.+)|((?:LICEN|COPYING).*))", name):
                    yield f"{wheel.name}/{text[1] or text[2]}", path


def _of_debian_packages(shipped: set[Path]) -> Iterator[tuple[str, Path]]:
    libraries = [
        f"*/{path.name}" for path in shipped if path.match("lib*.so*") and str(path).startswith(("/lib", "/usr/lib"))
    ]
    if libraries and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True).stdout
        for package in re.findall(r"^([\w.+-]+):", owners, re.MULTILINE):
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield f"system/{package}.txt", path
