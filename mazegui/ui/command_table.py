"""Every command of the window, and where it stands in the menus."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from mazegui.analysis.forms import FORM_LABELS
from mazegui.core.terrain import whole
from mazegui.render.texts import translate
from mazegui.studio.examples import EXAMPLES
from mazegui.studio.studio import Mode
from mazegui.ui import language
from mazegui.ui.commands import Command
from mazegui.ui.editor import TOOLS
from mazegui.ui.panels.code import LANGUAGES
from mazegui.ui.tools.handling import Select

if TYPE_CHECKING:
    from mazegui.ui.workspace import Workspace

_Key = QKeySequence.StandardKey

# An entry is the name of a command, a prefix ending in ":" for a family of them, "-" for a line, or a submenu.
Menu = tuple[str, list["str | Menu"]]


class CommandTable(QObject):
    def __init__(self, parts: Workspace) -> None:
        super().__init__(parts)
        self._parts, self._studio = parts, parts.studio

    def commands(self) -> dict[str, Command]:
        return self._file() | self._edit() | self._tools() | self._maze() | self._solve() | self._view() | self._help()

    def menus(self) -> list[Menu]:
        file: list[str | Menu] = ["new", "open", "recent", (self.tr("E&xamples"), ["example:"]), "-", "save", "save_as"]
        copy_as: Menu = (self.tr("Cop&y as"), ["copy_picture", "copy_program", "-", "array:"])
        edit: list[str | Menu] = ["undo", "redo", "-", "cut", "copy", copy_as, "paste", "-", "select_all", "erase"]
        maze: list[str | Menu] = ["generate", "watch", "-", "clear", "invert", "flip:", "rotate", "-", "border", "crop"]
        solve: list[str | Menu] = ["play", "last", "back", "forward", "first", "stop", "-", "live_solve"]
        solve += [(self.tr("&Diagonal moves"), ["diagonal:"]), (self.tr("Copy the &result"), ["result:"])]
        view: list[str | Menu] = ["zoom_in", "zoom_out", "fit", "-", "rulers", "base", "heat_map", "side_panel"]
        view += ["present", "-", (self.tr("&Theme"), ["theme:"]), (self.tr("&Language"), ["language:"]), "reset"]
        return [
            (self.tr("&File"), [*file, "-", "export", "booklet", "print", "-", "quit"]),
            (self.tr("&Edit"), [*edit, "-", (self.tr("T&ools"), ["tool:"])]),
            (self.tr("&Maze"), [*maze, "resize", "-", "thin"]),
            (self.tr("&Solve"), [*solve, "-", "mode:"]),
            (self.tr("&View"), view),
            (self.tr("&Help"), ["lesson", "shortcuts", "-", "about"]),
        ]

    def _file(self) -> dict[str, Command]:
        files, sharing = self._parts.files, self._parts.sharing
        return {
            "new": Command(self.tr("&New…"), files.new, _Key.New, "file-outline"),
            "open": Command(self.tr("&Open…"), files.choose_and_open, _Key.Open, "folder-open-outline"),
            "save": Command(self.tr("&Save"), files.save, _Key.Save, "content-save-outline"),
            "save_as": Command(self.tr("Save &as…"), files.save_as, (_Key.SaveAs, "Ctrl+Shift+S")),
            "export": Command(self.tr("&Export…"), sharing.export, "Ctrl+E", "export-variant"),
            "booklet": Command(self.tr("Make a &booklet…"), sharing.make_booklet, icon="book-open-outline"),
            "print": Command(self.tr("&Print…"), sharing.print_maze, _Key.Print, "printer-outline"),
            "quit": Command(self.tr("&Quit"), self._parts.window.close, (_Key.Quit, "Ctrl+Q")),
        } | {f"example:{title}": Command(translate(title), partial(files.open_example, title)) for title in EXAMPLES}

    def _edit(self) -> dict[str, Command]:
        document, sharing, selection = self._studio.document, self._parts.sharing, self._studio.selection

        def select_all() -> None:
            self._parts.stage.editor.choose(Select)
            selection.select(whole(document.terrain))

        def has_selection() -> bool:
            return selection.box is not None

        def unless_playing(is_possible: Callable[[], bool]) -> Callable[[], bool]:
            return lambda: is_possible() and self._studio.mode is not Mode.PLAY

        redo_keys = ("Ctrl+Shift+Z", "Ctrl+Y", _Key.Redo)
        return {
            "undo": Command(
                self.tr("&Undo"), document.undo, _Key.Undo, "undo", unless_playing(document.history.canUndo)
            ),
            "redo": Command(
                self.tr("&Redo"), document.redo, redo_keys, "redo", unless_playing(document.history.canRedo)
            ),
            "cut": Command(self.tr("Cu&t"), sharing.cut, _Key.Cut, "content-cut", has_selection),
            "copy": Command(self.tr("&Copy"), sharing.copy, _Key.Copy, "content-copy"),
            "paste": Command(self.tr("&Paste"), sharing.paste, _Key.Paste, "content-paste"),
            "copy_picture": Command(self.tr("Picture"), sharing.copy_picture, "Ctrl+Shift+C"),
            "copy_program": Command(
                self.tr("Program"), sharing.copy_program, enabled=lambda: self._parts.side.code.is_runnable
            ),
            "select_all": Command(self.tr("Select &all"), select_all, _Key.SelectAll, enabled=self._is_editing),
            "erase": Command(
                self.tr("&Erase the selection"),
                self._parts.reshaping.erase_selection,
                ("Del", "Backspace"),
                enabled=has_selection,
            ),
        } | {
            f"array:{key}": Command(self.tr("{language} array").format(language=name), partial(sharing.copy_array, key))
            for key, name in LANGUAGES.items()
        }

    def _tools(self) -> dict[str, Command]:
        editor = self._parts.stage.editor
        return {
            f"tool:{tool.__name__}": Command(
                translate(tool.label),
                partial(editor.choose, tool),
                tool.key,
                tool.icon,
                self._is_editing,
                partial(lambda tool: editor.chosen is tool and self._is_editing(), tool),
                translate(tool.hint),
            )
            for tool in TOOLS
        }

    def _maze(self) -> dict[str, Command]:
        change, studio = self._parts.reshaping, self._studio
        edit = partial(Command, enabled=self._is_editing)
        return {
            "generate": Command(self.tr("&Generate…"), change.generate, "Ctrl+G", "auto-fix"),
            "watch": Command(
                self.tr("&Watch it being generated"),
                studio.playback.watch_generation,
                enabled=lambda: studio.document.facts.recipe and self._is_editing(),
            ),
            "clear": edit(self.tr("&Clear"), change.clear, "Ctrl+L", "broom"),
            "invert": edit(self.tr("&Invert"), change.invert, "Ctrl+I", "invert-colors"),
            "flip:1": edit(self.tr("Flip &horizontally"), partial(change.flip, 1), icon="flip-horizontal"),
            "flip:0": edit(self.tr("Flip &vertically"), partial(change.flip, 0), icon="flip-vertical"),
            "rotate": edit(self.tr("&Rotate clockwise"), change.rotate, "Ctrl+R", "rotate-right"),
            "border": edit(self.tr("Add a &border"), change.add_border, icon="border-all-variant"),
            "crop": Command(
                self.tr("Cro&p to the selection"), change.crop, icon="crop", enabled=lambda: studio.selection.box
            ),
            "resize": edit(self.tr("Re&size…"), change.resize, icon="resize"),
            "thin": edit(
                self.tr("&Thin walls"), change.toggle_thin, "Ctrl+T", checked=lambda: studio.document.facts.thin
            ),
        }

    def _solve(self) -> dict[str, Command]:
        studio, playback = self._studio, self._studio.playback
        run = partial(Command, enabled=lambda: studio.mode is not Mode.PLAY)
        rewind = partial(Command, enabled=lambda: playback.runs)
        rules = {
            "never": self.tr("Never"),
            "strict": self.tr("When both sides are open"),
            "cut": self.tr("When one side is open"),
            "always": self.tr("Always"),
        }
        modes = {
            Mode.PREDICT: (self.tr("&Predict the next cell"), "F9", "head-question-outline"),
            Mode.COMPARE: (self.tr("&Compare side by side"), "Ctrl+D", "compare-horizontal"),
            Mode.PLAY: (self.tr("P&lay the maze"), "F4", "gamepad-variant-outline"),
        }
        forms = {None: self.tr("Summary")} | {form: translate(text) for form, text in FORM_LABELS.items()}
        commands = {
            "play": run(self.tr("&Solve"), playback.toggle, "F5", "play"),
            "last": run(self.tr("Solve at &once"), playback.solve_at_once, "F6", "page-last"),
            "back": rewind(self.tr("Step &back"), partial(playback.step, -1), "F7", "chevron-left"),
            "forward": run(self.tr("Step &forward"), partial(playback.step, 1), "F8", "chevron-right"),
            "first": rewind(self.tr("Back to the be&ginning"), partial(playback.go_to, 0), "Shift+F7", "page-first"),
            "stop": Command(self.tr("S&top"), self._parts.escape, "Esc", "stop", interrupts=False),
            "live_solve": self._switch(
                self.tr("Solve &while drawing"), "live_solve", "Ctrl+K", "lightning-bolt-outline"
            ),
        }
        for rule, text in rules.items():
            is_on = partial(lambda rule: studio.document.options.diagonal == rule, rule)
            commands[f"diagonal:{rule}"] = Command(
                text, partial(self._parts.reshaping.set_diagonal, rule), checked=is_on
            )
        for form, text in forms.items():
            copy = partial(self._parts.sharing.copy_result, form)
            commands[f"result:{form or 'summary'}"] = Command(text, copy, enabled=lambda: playback.run.outcome)
        for mode, (text, key, icon) in modes.items():
            toggle = partial(lambda mode: studio.set_mode(Mode.EDIT if studio.mode is mode else mode), mode)
            is_on = partial(lambda mode: studio.mode is mode, mode)
            commands[f"mode:{mode.name.lower()}"] = Command(text, toggle, key, icon, checked=is_on)
        return commands

    def _view(self) -> dict[str, Command]:
        parts, canvas = self._parts, self._parts.stage.canvas
        themes = {"system": self.tr("As the system"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        languages = {"system": self.tr("As the system"), **language.LANGUAGES}
        look = partial(Command, interrupts=False)
        return {
            "zoom_in": look(
                self.tr("Zoom &in"), partial(canvas.zoom_by, 1.5), (_Key.ZoomIn, "Ctrl+="), "magnify-plus-outline"
            ),
            "zoom_out": look(
                self.tr("Zoom &out"), partial(canvas.zoom_by, 1 / 1.5), _Key.ZoomOut, "magnify-minus-outline"
            ),
            "fit": look(self.tr("&Fit"), canvas.fit, "Ctrl+0", "fit-to-screen-outline"),
            "rulers": self._switch(self.tr("&Rulers"), "rulers"),
            "base": self._switch(self.tr("&Number from 1"), "base"),
            "heat_map": self._switch(self.tr("&Heat map of distances"), "heat_map"),
            "side_panel": self._switch(self.tr("&Side panel"), "side_panel", "Ctrl+B"),
            "present": Command(
                self.tr("&Presentation"),
                parts.toggle_presenting,
                "F11",
                "presentation",
                checked=lambda: parts.is_presenting,
            ),
            "reset": Command(self.tr("R&eset the layout and choices"), parts.window.reset),
            **self._one_of("theme", themes),
            **self._one_of("language", languages),
        }

    def _help(self) -> dict[str, Command]:
        pages = self._parts.help
        return {
            "lesson": Command(self.tr("&Lesson"), pages.lesson, "F1", "school-outline"),
            "shortcuts": Command(self.tr("&Shortcuts"), pages.shortcuts, icon="keyboard-outline"),
            "about": Command(self.tr("&About mazegui"), pages.about),
        }

    def _is_editing(self) -> bool:
        return self._studio.mode is Mode.EDIT

    def _switch(self, text: str, setting: str, keys: str | tuple[()] = (), icon: str = "") -> Command:
        value = partial(getattr, self._studio.preferences, setting)
        return Command(
            text,
            lambda: setattr(self._studio.preferences, setting, type(value())(not value())),
            keys,
            icon,
            checked=value,
        )

    def _one_of(self, setting: str, texts: dict[str, str]) -> dict[str, Command]:
        preferences = self._studio.preferences
        return {
            f"{setting}:{value}": Command(
                text,
                partial(setattr, preferences, setting, value),
                checked=partial(lambda value: getattr(preferences, setting) == value, value),
            )
            for value, text in texts.items()
        }
