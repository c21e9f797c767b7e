"""Build the packaged program and put it in one archive in dist/."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from mazegui.data import DATA
from mazegui.version import VERSION, version_line

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"


def main() -> None:
    if "compiled" not in version_line():
        sys.exit("A release needs the compiled engine. See docs/install.md.")
    subprocess.run([sys.executable, "-P", "-m", "PyInstaller", "--noconfirm", "build.spec"], cwd=ROOT, check=True)
    print(archive(str(DIST / f"mazegui-{VERSION}-{sys.platform}-{platform.machine().lower()}")))


def archive(name: str) -> str:
    if sys.platform == "darwin":  # a bundle's signature needs its symbolic links, which Python's zip files lose
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / "mazegui.app", f"{name}.zip"], check=True)
        return f"{name}.zip"
    if sys.platform == "linux":
        shutil.copytree(ROOT / "resources/linux", DIST / "mazegui", dirs_exist_ok=True)
        shutil.copy(DATA / "icon.svg", DIST / "mazegui/mazegui.svg")
    return shutil.make_archive(name, "gztar" if sys.platform == "linux" else "zip", DIST, "mazegui")


if __name__ == "__main__":
    main()
