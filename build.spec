"""The one-folder program: `pyinstaller build.spec` writes dist/mazegui, and on macOS dist/mazegui.app."""

import plistlib
import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

ROOT = Path(SPECPATH)  # noqa: F821
# The checkout comes last: after a plain install, only the installed package has the compiled engine.
sys.path += [str(ROOT / "scripts"), str(ROOT)]

import licenses  # noqa: E402

from mazegui.data import DATA  # noqa: E402
from mazegui.version import VERSION, version_line  # noqa: E402

PACKAGE = DATA.parent
ICON = str(ROOT / "resources/icon.png")

# What libraries import if it is there. Among these, readline and _gdbm link to GPL code.
UNUSED_MODULES = """
    _curses _dbm _gdbm _hashlib _ssl _uuid asyncio bz2 doctest lzma multiprocessing pdb pydoc readline ssl tkinter
    unittest chardet charset_normalizer html5lib hypothesis lxml mypy psutil pytest setuptools yaml
    numpy.f2py numpy.random numpy.testing PIL._avif PIL._imagingcms PIL._imagingft PIL.ImageQt PIL.ImageTk
    PyQt5 PyQt6 PySide2 PySide6.QtNetwork PySide6.QtOpenGL PySide6.QtOpenGLWidgets
"""
QT_LIBRARIES = "Core|DBus|Gui|PrintSupport|Svg|WaylandClient|Widgets|XcbQpa"
QT_PLUGINS = """
    qxcb qwayland qwayland-generic qwindows qcocoa qoffscreen xdg-shell adwaita bradient qxdgdesktopportal
    composeplatforminputcontextplugin ibusplatforminputcontextplugin cupsprintersupport qsvg qsvgicon qjpeg
"""
# The desktop supplies the others. Its own fonts, printers and drivers need its own versions.
LINUX_LIBRARIES = ["libxcb-*", "libxkbcommon*", "libexpat*", "libffi*", "libmpdec*"]

# Of the files whose name matches a key, only those stay where its group matches the value.
KEEP_ONLY = {
    r"PySide6/.*plugins/.+/(?:lib)?([^.]+)": "|".join(QT_PLUGINS.split()),
    r"(?:^|/)(?:libQt6|Qt6|Qt)([A-Z]\w+)": QT_LIBRARIES,
    r"PySide6/.*translations/(.+)": r"qtbase_zh_CN\.qm",
    r"^qtawesome/fonts/(\w+)": "materialdesignicons6",
    r"^pygments\.lexers\.(\w+)": "_mapping|c_cpp|jvm|python|special",
}


def is_needed(name):
    matches = ((re.search(kind, Path(name).as_posix()), kept) for kind, kept in KEEP_ONLY.items())
    return all(re.fullmatch(kept, match[1]) for match, kept in matches if match) and name != "opengl32sw.dll"


def hidden_imports():
    """Every module, since PyInstaller sees neither the commands, imported by name, nor mypyc's shared library."""
    sources = list(PACKAGE.rglob("*.py"))
    files = [path.relative_to(PACKAGE.parent) for path in [*sources, *PACKAGE.glob("*__mypyc.*")]]
    modules = [".".join([*path.parent.parts, path.name.partition(".")[0]]) for path in files]
    return [name.removesuffix(".__init__") for name in modules]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"ProductName": "mazegui", "FileDescription": "mazegui", "ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])  # English, Unicode
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def program(name, console=False):
    details = {"icon": ICON, "version": windows_version()} if sys.platform == "win32" else {}
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, **details)


print(f"Packaging {version_line()} from {PACKAGE}", file=sys.stderr)
analysis = Analysis(
    [PACKAGE / "__main__.py"],
    hiddenimports=hidden_imports(),
    datas=[(DATA, "mazegui/data")],
    excludes=UNUSED_MODULES.split(),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(LINUX_LIBRARIES)
    # The wheels' libraries find each other unaided, and links would not survive a copy to a memory stick.
    analysis.datas = [entry for entry in analysis.datas if entry[2] != "SYMLINK"]
    # Qt finds its plugins unaided too, and this hook would load it for every command.
    analysis.scripts = [entry for entry in analysis.scripts if entry[0] != "pyi_rth_pyside6"]
modules = [entry for entry in analysis.pure if is_needed(entry[0])]
files = [entry for entry in analysis.binaries + analysis.datas if is_needed(entry[0])]
texts = licenses.texts_for(source for _, source, _ in modules + files)
files += [(f"licenses/{name}", str(path), "DATA") for name, path in texts.items()]

archive = PYZ(modules)
programs = [program("mazegui")]
if sys.platform == "win32":  # where a windowed program has no standard output
    programs.append(program("mazegui-cli", console=True))
folder = COLLECT(*programs, files, name="mazegui")

if sys.platform == "linux":
    # Only Python's own files: stripping breaks the libraries that wheels carry.
    inside = Path(folder.name, "_internal")
    subprocess.run(["strip", *inside.glob("libpython*"), *inside.rglob("lib-dynload/*.so")], check=True)
if sys.platform == "darwin":
    plist = plistlib.loads((ROOT / "resources/Info.plist").read_bytes())
    BUNDLE(folder, name="mazegui.app", icon=ICON, version=VERSION, bundle_identifier="org.mazegui", info_plist=plist)
