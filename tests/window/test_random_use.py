"""A seeded walk through the real window. MAZEGUI_ACTIONS sets its length and MAZEGUI_SEED its seed."""

import os
import random

import numpy as np
from driver import LEFT, MIDDLE, RIGHT, wait_until
from oracles import random_maze
from PySide6.QtWidgets import QApplication

from mazegui import generate, save, solve
from mazegui.generators import GENERATORS
from mazegui.studio.studio import Mode

ACTIONS_A_WINDOW = 500
KEYS = [
    *"BELRFCSGMHWAD",
    *(f"F{number}" for number in (4, 5, 5, 6, 6, 7, 8, 8, 9)),
    *("Esc", "Esc", "Esc", "Up", "Down", "Left", "Right", "Shift+Left", "Shift+Down", "Space", "Del"),
    *(f"Ctrl+{key}" for key in ("Z", "Z", "Y", "C", "X", "V", "A", "I", "R", "L", "K", "D", "T", "0", "=", "-")),
]
COMMANDS = ("flip:", "border", "crop", "watch", "diagonal:", "heat_map", "base", "result:", "array:")


class Walk:
    def __init__(self, app, rng, folder):
        self.app, self.rng, self.folder = app, rng, folder
        self.opened = app.maze

    def cell(self):
        return tuple(self.rng.uniform(-2, side + 1) for side in self.app.document.terrain.shape)

    def key(self):
        self.app.keys(self.rng.choice(KEYS), wait=False)

    def stroke(self):
        button = self.rng.choice([LEFT, LEFT, LEFT, RIGHT, MIDDLE])
        self.app.press(self.rng.choice([self.cell(), *self.app.document.facts.ends]), button)
        for _ in range(self.rng.randrange(3)):
            self.app.move(self.cell(), button)
        if self.rng.random() < 0.2:
            self.key()
        self.app.release(self.cell(), button)
        if popup := QApplication.activePopupWidget():
            self.rng.choice(popup.actions()).trigger()
            popup.close()

    def command(self):
        named = self.app.parts.actions.named
        named[self.rng.choice([name for name in named if name.startswith(COMMANDS)])].trigger()

    def choose(self):
        parts, rng = self.app.parts, self.rng
        box = rng.choice([parts.bars.picker.solvers, parts.bars.picker.orders, parts.transport.stride])
        if box.model().item(index := rng.randrange(box.count())).isEnabled():
            box.setCurrentIndex(index)
        parts.side.tabs.setCurrentIndex(rng.randrange(5))
        parts.transport.speed.setValue(rng.choice([0, 40, 100]))
        self.app.studio.preferences.numbers = rng.choice(["marks", "order", "distance", "cost"])

    def scrub(self):
        if (scrubber := self.app.parts.transport.scrubber).isEnabled():
            scrubber.setValue(self.rng.randint(0, scrubber.maximum()))

    def open(self):
        self.undo_everything()
        seed = self.rng.randrange(10**6)
        generator = self.rng.choice(list(GENERATORS))
        maze = generate(generator, 9, 13, seed=seed).replace(thin=GENERATORS[generator].perfect)
        save(self.rng.choice([maze, random_maze(seed, costs=True)]), self.folder / "walk.maze")
        self.app.open(self.folder / "walk.maze")
        self.opened = self.app.maze

    def undo_everything(self):
        if self.app.studio.game:
            self.app.keys("F4")
        wait_until(lambda: not self.app.studio.jobs.foremost)
        self.dismiss()
        self.app.playback.stop()
        self.app.parts.finish_input()
        while self.app.document.history.canUndo():
            self.app.keys("Ctrl+Z", wait=False)
        options = {name: getattr(self.opened, name) for name in ("solver", "order", "diagonal")}
        assert self.app.maze.replace(**options) == self.opened

    def dismiss(self):
        if dialog := QApplication.activeModalWidget():
            dialog.reject()

    def check(self):
        QApplication.processEvents()
        self.dismiss()
        maze, run = self.app.maze, self.app.playback.run
        marks = self.app.canvas.picture.marks
        if run.inspector and self.app.studio.mode is not Mode.PLAY:
            assert np.array_equal(marks & 3 == 1, maze.walls)
            assert not run.is_at_end or np.array_equal(marks & 3, solve(maze).marks)
        else:
            assert marks is None or run.timeline


def test_random_use_breaks_nothing(launch, tmp_path):
    rng = random.Random(int(os.environ.get("MAZEGUI_SEED", 1)))
    for _ in range(int(os.environ.get("MAZEGUI_ACTIONS", 1000)) // ACTIONS_A_WINDOW):
        walk = Walk(app := launch(), rng, tmp_path)
        deeds = {walk.key: 50, walk.stroke: 25, walk.command: 8, walk.choose: 8, walk.scrub: 8, walk.open: 1}
        for deed in rng.choices(list(deeds), list(deeds.values()), k=ACTIONS_A_WINDOW):
            deed()
            walk.check()
        walk.undo_everything()
        app.keys("F5", wait=False)
        app.shut()
