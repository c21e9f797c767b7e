"""Choosing a solver and a direction order."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QWidget

from mazegui.core.directions import ARROWS, ORDERS, moves_in_order
from mazegui.render.texts import say, translate
from mazegui.solvers import SOLVERS
from mazegui.studio.sheet import Options
from mazegui.ui.widgets import chooser, label, row, show_choice


def order_label(order: str) -> str:
    arrows = " ".join(ARROWS[move] for move in moves_in_order(order, "never" if order in ORDERS else "always"))
    return f"{arrows}  {order}" if order in ORDERS else arrows


class SolverPicker(QWidget):
    picked = Signal(object)  # Options

    def __init__(self) -> None:
        super().__init__()
        self._options = Options()
        solvers = {name: translate(solver.label) for name, solver in SOLVERS.items()}
        self.solvers = chooser(self.tr("Solver"), solvers, lambda name: self._pick(solver=name))
        orders = {order: order_label(order) for order in ORDERS}
        self.orders = chooser(self.tr("Direction order"), orders, lambda order: self._pick(order=order))
        self._labels = label(self.tr("Solver"), muted=True), label(self.tr("Order"), muted=True)
        self.setLayout(row(self._labels[0], self.solvers, self._labels[1], self.orders, margins=(6, 0)))
        self.show_labels(False)

    def show_labels(self, shown: bool) -> None:
        for each in self._labels:
            each.setVisible(shown)
        self.updateGeometry()

    def show_options(self, options: Options) -> None:
        self._options, model = options, self.solvers.model()
        assert isinstance(model, QStandardItemModel)
        for index, solver in enumerate(SOLVERS.values()):
            refusal = solver.refusal(options.diagonal)
            model.item(index).setEnabled(refusal is None)
            tip = say(refusal) if refusal else translate(solver.description)
            self.solvers.setItemData(index, tip, Qt.ItemDataRole.ToolTipRole)
        if self.orders.findData(options.order) < 0:
            self.orders.addItem(order_label(options.order), options.order)
        show_choice(self.solvers, options.solver)
        show_choice(self.orders, options.order)

    def _pick(self, **changes: str) -> None:
        self._options = replace(self._options, **changes)
        self.picked.emit(self._options)
