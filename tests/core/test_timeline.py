import random

import numpy as np
import pytest
from oracles import DEAD_END, cells, distances, grid, random_maze

from mazegui import Maze, solve
from mazegui.analysis.narration import sentence
from mazegui.analysis.runs import Inspector, new_timeline
from mazegui.core import steps
from mazegui.core.directions import EAST, NORTH, SOUTH
from mazegui.solvers import SOLVERS


def recorded(maze, **options):
    maze = maze.replace(**options)
    timeline = new_timeline(maze)
    return solve(maze, sink=timeline.append), timeline, Inspector(maze, timeline)


def view(timeline, inspector):
    return timeline.states.tobytes(), inspector.entries(0, 1000), timeline.step


@pytest.mark.parametrize("solver", SOLVERS)
def test_any_step_looks_the_same_from_either_direction(solver):
    for seed in range(8):
        rule = "cut" if seed % 2 and not SOLVERS[solver].refusal("cut") else "never"
        result, timeline, inspector = recorded(random_maze(seed, 8, costs=True), solver=solver, diagonal=rule)
        forwards = []
        for position in range(timeline.tape.end + 1):
            timeline.seek(position)
            forwards.append(view(timeline, inspector))
            assert len(forwards[-1][1]) == timeline.depth
            assert not position or str(sentence(timeline.step, timeline.states))
        assert np.array_equal(timeline.states & 3, result.marks)
        assert np.array_equal(result.marks, solve(result.maze).marks)
        for position in random.Random(seed).choices(range(len(forwards)), k=30):
            timeline.seek(position)
            assert view(timeline, inspector) == forwards[position]


@pytest.mark.parametrize("solver", ["bfs", "dijkstra", "astar", "greedy", "jps"])
def test_the_head_of_the_queue_is_what_leaves_next(solver):
    for seed in range(20):
        _, timeline, inspector = recorded(random_maze(seed, 8, costs=True), solver=solver, diagonal="strict")
        while upcoming := inspector.next_visit():
            position, step = upcoming
            timeline.seek(position - 1)
            assert inspector.entries(0, 1)[0].cell == step.cell
            timeline.seek(position)


def test_distances_are_the_true_ones():
    for seed in range(20):
        result, timeline, _ = recorded(random_maze(seed, costs=True), solver="astar", diagonal="cut")
        timeline.seek(timeline.tape.end)
        expected = distances(result.maze, "cut")
        for cell in cells(np.argwhere(result.marks == 2)):
            assert timeline.distances[cell] == pytest.approx(expected[cell])


def test_a_call_resumes_at_its_next_direction():
    _, timeline, inspector = recorded(Maze(grid(DEAD_END), (1, 1), [(6, 5)]), solver="recursive")
    timeline.seek(timeline.tape.position_after(steps.BEATS, 2))
    assert inspector.entries(0, 9) == [((2, 1), SOUTH), ((1, 1), EAST)]
    timeline.seek(timeline.tape.position_after(steps.BEATS, 3))
    assert str(sentence(timeline.step, timeline.states)) == "(2, 1) has no free neighbour: mark it 3 and return."
    assert inspector.entries(0, 9) == [((1, 1), EAST)]
    timeline.seek(timeline.tape.position_after(steps.BEATS, 4))
    assert inspector.entries(1, 9) == [((1, 1), NORTH)]


def test_past_its_budget_a_timeline_keeps_the_latest_steps():
    maze = Maze(np.zeros((150, 150)), solver="bfs")
    timeline = new_timeline(maze)
    timeline.budget = 2 * steps.BATCH
    result = solve(maze, sink=timeline.append)
    assert not timeline.make_room()
    timeline.seek(timeline.tape.end)
    assert timeline.make_room() and np.array_equal(timeline.states & 3, result.marks)
    timeline.seek(0)
    assert timeline.tape.end - timeline.budget <= timeline.position == timeline.tape.first
    assert np.count_nonzero(timeline.states & 3 == 2) == timeline.tape.count(steps.VISITS, timeline.position)
