"""Set up whatever is missing or out of date, then start mazegui from this checkout.

python3 scripts/run.py [ARGUMENTS]         the window, or a mazegui command
python3 scripts/run.py test [ARGUMENTS]    the tests, with pytest's arguments
python3 scripts/run.py release             the packaged program and its archive, in dist/
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEVELOPER_TASKS = {"test": ["-m", "pytest"], "release": ["scripts/release.py"]}


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("mazegui needs Python 3.11 or later.")
    system_packages.install_missing()
    make_venv()
    install_mazegui()
    if words and words[0] in DEVELOPER_TASKS:
        install_developer_tools()
        os.chdir(ROOT)
        return become_python(*DEVELOPER_TASKS[words[0]], *words[1:])
    return become_python("-P", "-m", "mazegui", *words)


def make_venv() -> None:
    state = f"{ROOT} {sys.version}"
    if not (PYTHON.exists() and is_done("venv", state)):
        print(f"Making a Python environment in {VENV}", file=sys.stderr)
        # Not cleared: it may be the one that is running, or hold packages of the user's.
        for stamp in VENV.glob("*.done"):
            stamp.unlink()
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        mark_done("venv", state)


def install_mazegui() -> None:
    inputs = build_inputs()
    if not is_done("mazegui", inputs + binaries_state()):
        print("Installing mazegui and compiling its engine. This takes about two minutes.", file=sys.stderr)
        for binary in binaries():
            binary.unlink()
        pip_install("--editable", str(ROOT))
        mark_done("mazegui", inputs + binaries_state())
        if not binaries():
            print("The engine is not compiled, so large mazes will be slow. See docs/install.md.", file=sys.stderr)


def install_developer_tools() -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"]
    if not is_done("tools", str(tools)):
        print("Installing the developer tools.", file=sys.stderr)
        pip_install(*tools)
        mark_done("tools", str(tools))


def build_inputs() -> str:
    """Everything that decides what is compiled. That includes a compiled module's neighbours: it inlines constants."""
    sources = {path: path.read_bytes() for path in sorted((ROOT / "mazegui").rglob("*.py"))}
    engine_folders = {path.parent for path, text in sources.items() if b"from mypy_extensions import" in text}
    texts = [text for path, text in sources.items() if path.parent in engine_folders]
    texts += [(ROOT / name).read_bytes() for name in ("pyproject.toml", "setup.py")]
    tools = os.getenv("MAZEGUI_COMPILE"), os.getenv("CC"), shutil.which("cc"), system_packages.has_python_headers()
    return f"{hashlib.sha256(b''.join(texts)).hexdigest()} {tools}"


def binaries() -> list[Path]:
    return sorted(path for path in (ROOT / "mazegui").rglob("*") if path.suffix in (".so", ".pyd"))


def binaries_state() -> str:
    return str([(path.name, path.stat().st_mtime_ns) for path in binaries()])


def is_done(step: str, state: str) -> bool:
    stamp = VENV / f"{step}.done"
    return stamp.exists() and stamp.read_bytes() == os.fsencode(state)


def mark_done(step: str, state: str) -> None:
    (VENV / f"{step}.done").write_bytes(os.fsencode(state))


def pip_install(*arguments: str) -> None:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def become_python(*arguments: str) -> int:
    os.environ["PYTHONPATH"] = str(ROOT)  # even if a copy has since been installed over the link to this checkout
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Windows cannot replace a process
        return subprocess.call(command)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The set-up stopped: {error}\nMend the cause and run the same command again.")
