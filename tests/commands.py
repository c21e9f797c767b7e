"""Running mazegui as a user does: in a process of its own, with no display."""

import os
import subprocess
import sys
from pathlib import Path

import mazegui

LESSON = "1111111\n1000001\n1010001\n1110001\n1000001\n1000001\n1000001\n1111111\n"


def start(*words, env=None, python=(), **options):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    environment |= {"PYTHONPATH": str(Path(mazegui.__file__).parents[1]), "PYTHONUTF8": "1", **(env or {})}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, *python, "-m", "mazegui", *map(str, words)]
    return subprocess.Popen(command, env=environment, encoding="utf-8", **pipes | options)


def run(*words, given="", **options):
    """The exit status, standard output and standard error."""
    with start(*words, **options) as process:
        out, errors = process.communicate(given, timeout=120)
    assert "Traceback" not in errors
    return process.returncode, out, errors
