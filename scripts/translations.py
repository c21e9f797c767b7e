"""Collect the program's texts into the Chinese .ts file, and compile that into the .qm file that ships.

Run it after changing a text, fill in what is unfinished (with pyside6-linguist or any editor), and run it again.
"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "resources" / "mazegui_zh_CN.ts"
COMPILED = ROOT / "mazegui" / "data" / "mazegui_zh_CN.qm"


def run_tool(name: str, *arguments: object) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{name}"), *map(str, arguments)], check=True)


def collect(source: Path) -> None:
    options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-target-language", "zh_CN"]
    run_tool("lupdate", *options, ROOT / "mazegui", "-ts", source)


if __name__ == "__main__":
    collect(SOURCE)
    run_tool("lrelease", SOURCE, "-qm", COMPILED)
