"""Installing the parts of a Linux system that pip cannot."""

import ctypes
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

# What Qt links to, by Debian's name for the package.
LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libwayland-cursor0": "libwayland-cursor.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}


def install_missing() -> None:
    """Ask for root only if something is missing. A refusal is reported, and the caller goes on without."""
    if sys.platform != "linux" or not (packages := missing()):
        return
    names = " ".join(packages)
    root = [] if os.geteuid() == 0 else ["sudo"]
    if all(map(shutil.which, [*root, "apt-get"])):
        print(f"Installing system packages with apt-get, as root (Ctrl+C skips this): {names}", file=sys.stderr)
        install = "DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends"
        script = f"apt-get update -qq; {install} {names}"
        with suppress(KeyboardInterrupt):
            if subprocess.call([*root, "sh", "-c", script], stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0:
                return
    print(f"Going on without these system packages (as Debian names them): {names}", file=sys.stderr)


def missing() -> list[str]:
    python = f"python{sysconfig.get_python_version()}"
    present = {package: can_load(library) for package, library in LIBRARIES.items()} | {
        "fontconfig": bool(shutil.which("fc-list")),
        "fonts-noto-cjk": has_chinese_font(),
        f"{python}-venv": bool(find_spec("ensurepip")),
        f"{python}-dev": has_python_headers() or not shutil.which("cc"),
    }
    return [package for package, is_present in present.items() if not is_present]


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_chinese_font() -> bool:
    return bool(shutil.which("fc-list")) and subprocess.call(["fc-list", "--quiet", ":lang=zh-cn"]) == 0


def has_python_headers() -> bool:
    return Path(sysconfig.get_path("include"), "Python.h").exists()
