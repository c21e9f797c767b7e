"""The Compare tab: the maze under every direction order, or every solver."""

from functools import partial

from mazegui.analysis.forms import figure
from mazegui.analysis.tables import Row, order_table, solver_table
from mazegui.core.maze import Maze
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS, solve
from mazegui.studio.jobs import Job
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.panels.inquiry import MARGINS, Inquiry, Table
from mazegui.ui.solver_picker import order_label
from mazegui.ui.widgets import button, chooser, column, icon_button, label, row

_COST_COLUMN = 2


class TablesPanel(Inquiry):
    asks_by_itself = True

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._rows: list[Row] = []
        kinds = {"orders": self.tr("All 24 orders"), "solvers": self.tr("Every solver")}
        self.kind = chooser(self.tr("What to compare"), kinds, lambda kind: self.ask())
        headings = ["", self.tr("Moves"), self.tr("Cost"), self.tr("Visited"), self.tr("Dead ends")]
        self.table = Table(self.tr("Comparison"), headings)
        self.table.placeholder = self.waiting_note
        self.table.itemClicked.connect(self._run_current)
        self.table.itemActivated.connect(self._run_current)
        beside = button(self.tr("Side by side"), partial(studio.set_mode, Mode.COMPARE))
        controls = row(self.kind, icon_button("refresh", self.tr("Fill in the table"), self.ask), None, beside)
        hint = label(self.tr("Click a row to run it. Shortest paths are in bold."), muted=True, wrap=True)
        self.setLayout(column(controls, self.table, hint, margins=MARGINS))

    def question(self) -> object:
        options = self.studio.document.options
        return options.solver if self._is_by_order else options.order, options.diagonal

    def ask(self) -> None:
        table = order_table if self._is_by_order else solver_table

        def fill(maze: Maze, job: Job) -> None:
            for found in table(maze):
                job.send(found)

        self.start(self.tr("Comparing…"), fill, received=self._add)

    def clear(self) -> None:
        self._rows = []
        self.table.clear()

    @property
    def _is_by_order(self) -> bool:
        return bool(self.kind.currentData() == "orders")

    def _add(self, found: Row) -> None:
        self._rows.append(found)
        self.table.clear()
        self.table.setColumnHidden(_COST_COLUMN, all(each.cost == each.moves for each in self._rows))
        least = min((each.cost for each in self._rows if each.cost is not None), default=0)
        for each in self._rows:
            tip = self.studio.say(each.refusal) if each.refusal else translate(SOLVERS[each.solver].label)
            item = self.table.add(self._texts(each), each.cost is not None and each.cost < least + 1e-6, tip)
            item.setDisabled(each.refusal is not None)

    def _texts(self, found: Row) -> list[str]:
        name = order_label(found.order) if self._is_by_order else translate(SOLVERS[found.solver].label)
        if found.refusal:
            return [name]
        if found.moves is None or found.cost is None:
            length = [self.tr("gave up") if found.gave_up else self.tr("no path"), ""]
        else:
            length = [figure(found.moves), figure(found.cost)]
        if found.is_yardstick:
            return [self.tr("True shortest"), *length]
        return [name, *length, figure(found.visited), figure(found.dead_ends)]

    def _run_current(self) -> None:
        found = self._rows[self.table.currentIndex().row()]
        if found.is_yardstick:
            options = self.studio.document.options
            self.studio.rework(
                self.tr("Solving…"),
                lambda sheet: solve(sheet.maze(options), found.solver).path,
                self.show_path,
            )
        elif not found.refusal:
            self.studio.document.choose(solver=found.solver, order=found.order)
            self.studio.playback.solve_at_once()
