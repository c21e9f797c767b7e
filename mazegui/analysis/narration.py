"""One plain sentence for each step."""

from typing import Final

from mazegui.analysis.runs import Inspector
from mazegui.core import steps
from mazegui.core.directions import ARROWS, DIRECTION_NAMES, NOWHERE, moves_in_order
from mazegui.core.marks import DEAD_END, FRONTIER, MARK, OPEN, SEEN_WALL, VISITED, WALL
from mazegui.core.maze import Bytes, Cell
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.core.steps import Step

_SENTENCES: Final = {
    steps.LOOK: QT_TRANSLATE_NOOP("mazegui", "Look {direction} from {cell}: {reason}."),
    steps.PEEK: QT_TRANSLATE_NOOP("mazegui", "{cell} is on top of the stack. Is it a goal?"),
    steps.CALL: QT_TRANSLATE_NOOP("mazegui", "From {cell} try {direction}: call walk{facing}."),
    steps.BOUNCE: QT_TRANSLATE_NOOP("mazegui", "{reason}: return false at once."),
    steps.ARRIVE: QT_TRANSLATE_NOOP("mazegui", "The goal {cell} is marked 2: return true."),
    steps.SCAN: QT_TRANSLATE_NOOP("mazegui", "Scan {direction} from {cell} for a jump point."),
    steps.FLOOD: QT_TRANSLATE_NOOP("mazegui", "At {cell}, flood the known maze to plan a route."),
    steps.MEET: QT_TRANSLATE_NOOP("mazegui", "The two searches touch at {cell} and {facing}."),
    steps.PUSH: QT_TRANSLATE_NOOP("mazegui", "Go {direction}: {cell} is free, so mark it 2 and push it."),
    steps.ENTER: QT_TRANSLATE_NOOP("mazegui", "Go {direction}: {cell} is free, so mark it 2 and walk on from there."),
    steps.ENQUEUE: QT_TRANSLATE_NOOP("mazegui", "{cell} is free: it joins the back of the queue."),
    steps.OFFER: QT_TRANSLATE_NOOP("mazegui", "{cell} is new: it joins the priority queue."),
    steps.IMPROVE: QT_TRANSLATE_NOOP("mazegui", "This way to {cell} is cheaper: it moves up the queue."),
    steps.WALK: QT_TRANSLATE_NOOP("mazegui", "Walk {direction} to {cell} and mark it 2."),
    steps.REWALK: QT_TRANSLATE_NOOP("mazegui", "Walk {direction} to {cell}, where it has been before."),
    steps.SENSE: QT_TRANSLATE_NOOP("mazegui", "{cell} turns out to be a wall: remember it."),
    steps.POP: QT_TRANSLATE_NOOP("mazegui", "{cell} has no free neighbour: mark it 3 and pop it."),
    steps.BACKTRACK: QT_TRANSLATE_NOOP("mazegui", "{cell} has no free neighbour: mark it 3 and return."),
    steps.RETURN: QT_TRANSLATE_NOOP("mazegui", "The call from {cell} gave true, so it returns true as well."),
    steps.DEQUEUE: QT_TRANSLATE_NOOP("mazegui", "Take {cell} from the front of the queue and mark it 2."),
    steps.TAKE: QT_TRANSLATE_NOOP("mazegui", "{cell} has the lowest priority value: take it and mark it 2."),
    steps.RETREAT: QT_TRANSLATE_NOOP("mazegui", "{cell} has no unmarked passage: mark it 3 and go back."),
    steps.FILL: QT_TRANSLATE_NOOP("mazegui", "{cell} is a dead end: fill it with a 3."),
    steps.FOUND: QT_TRANSLATE_NOOP("mazegui", "The goal {cell} is reached: the path is found."),
    steps.NO_PATH: QT_TRANSLATE_NOOP("mazegui", "Nothing is left to try: there is no path."),
    steps.GIVE_UP: QT_TRANSLATE_NOOP("mazegui", "Back at {cell} and walking in circles: give up."),
    steps.CARVE: QT_TRANSLATE_NOOP("mazegui", "Carve {cell} open."),
    steps.BUILD: QT_TRANSLATE_NOOP("mazegui", "Build a wall at {cell}."),
    steps.PROBE: QT_TRANSLATE_NOOP("mazegui", "Keep {cell} in mind."),
    steps.SETTLE: QT_TRANSLATE_NOOP("mazegui", "{cell} is settled."),
}
_OPENINGS: Final = {
    steps.PUSH: QT_TRANSLATE_NOOP("mazegui", "Mark the start {cell} 2 and push it."),
    steps.ENTER: QT_TRANSLATE_NOOP("mazegui", "Call walk{cell} on the start and mark it 2."),
    steps.ENQUEUE: QT_TRANSLATE_NOOP("mazegui", "Begin with {cell} in the queue."),
    steps.OFFER: QT_TRANSLATE_NOOP("mazegui", "Begin with {cell} in the queue."),
    steps.WALK: QT_TRANSLATE_NOOP("mazegui", "Stand on the start {cell} and mark it 2."),
}
_REASONS: Final = {
    OPEN: QT_TRANSLATE_NOOP("mazegui", "{cell} is round a blocked corner"),
    WALL: QT_TRANSLATE_NOOP("mazegui", "{cell} is a wall"),
    SEEN_WALL: QT_TRANSLATE_NOOP("mazegui", "{cell} is a wall"),
    VISITED: QT_TRANSLATE_NOOP("mazegui", "{cell} is already visited"),
    DEAD_END: QT_TRANSLATE_NOOP("mazegui", "{cell} is a known dead end"),
    FRONTIER: QT_TRANSLATE_NOOP("mazegui", "{cell} is already waiting"),
}
_OUTSIDE: Final = QT_TRANSLATE_NOOP("mazegui", "{cell} is outside the maze")


def why_not_free(cell: Cell, states: Bytes) -> Message:
    inside = all(0 <= place < side for place, side in zip(cell, states.shape, strict=True))
    return Message(_REASONS[int(states[cell]) & MARK] if inside else _OUTSIDE, cell=cell)


def sentence(step: Step, states: Bytes) -> Message:
    """What the step did, given the cells just after it."""
    if step.direction == NOWHERE:
        return Message(_OPENINGS.get(step.kind, _SENTENCES[step.kind]), cell=step.cell)
    return Message(
        _SENTENCES[step.kind],
        cell=step.cell,
        facing=step.facing,
        direction=Message(DIRECTION_NAMES[step.direction]),
        reason=why_not_free(step.facing, states),
    )


def reason_for_visit(inspector: Inspector, position: int, step: Step) -> list[Message]:
    """Why the solver goes on from the playhead to the cell of this later step."""
    timeline, maze = inspector.timeline, inspector.maze
    if step.kind not in (steps.PUSH, steps.ENTER) or step.direction == NOWHERE:
        return [sentence(step, timeline.states)]
    values = {
        "cell": step.cell,
        "origin": step.origin,
        "direction": Message(DIRECTION_NAMES[step.direction]),
        "order": " ".join(ARROWS[move] for move in moves_in_order(maze.order, maze.diagonal)),
    }
    ruled_out = timeline.tape.count(steps.RULES_OUT, position) > timeline.tape.count(steps.RULES_OUT, timeline.position)
    back = QT_TRANSLATE_NOOP("mazegui", "It is at a dead end, so it backs up to {origin}.")
    on = QT_TRANSLATE_NOOP("mazegui", "In the order {order}, the first free way is {direction}, to {cell}.")
    return [Message(text, **values) for text in ([back, on] if ruled_out else [on])]
