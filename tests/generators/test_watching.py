import numpy as np
import pytest

from mazegui import generate
from mazegui.core.marks import FRONTIER, MARK, VISITED
from mazegui.core.steps import BUILD, CARVE, PROBE, SETTLE, among, cells_of
from mazegui.generators import ENDS, GENERATORS


def recorded(name, rows, cols, **options):
    batches = []
    return generate(name, rows, cols, sink=batches.append, **options), np.concatenate(batches)


def replay(name, rows, cols, steps):
    states = np.pad(np.full((rows, cols), GENERATORS[name].solid, np.int64), 1, constant_values=1)
    np.bitwise_xor.at(states.ravel(), cells_of(steps), steps & 255)
    return states[1:-1, 1:-1]


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("name", GENERATORS)
def test_the_steps_lead_to_the_maze_that_is_made_unwatched(name, ends):
    for seed, size in enumerate([(3, 3), (4, 4), (3, 12), (14, 9), (21, 30)]):
        options = {"seed": seed, "loops": seed % 2 * 60, "ends": ends}
        maze, steps = recorded(name, *size, **options)
        assert maze == generate(name, *size, **options)
        assert np.array_equal(replay(name, *size, steps), maze.walls)
        assert among(steps, 1 << CARVE | 1 << BUILD | 1 << PROBE | 1 << SETTLE).all()


def test_a_run_of_several_batches_loses_no_step():
    maze, steps = recorded("backtracker", 201, 201, seed=1)
    assert np.array_equal(replay("backtracker", 201, 201, steps), maze.walls)


@pytest.mark.parametrize(
    ("name", "mark"), [("backtracker", VISITED), ("wilson", VISITED), ("prim", FRONTIER), ("growing-tree", FRONTIER)]
)
def test_the_work_in_progress_shows(name, mark):
    _, steps = recorded(name, 21, 31, seed=3)
    assert (replay(name, 21, 31, steps[: len(steps) // 4]) & MARK == mark).any()
