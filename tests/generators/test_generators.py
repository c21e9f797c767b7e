import random
import zlib
from collections import Counter
from dataclasses import asdict

import numpy as np
import pytest
from oracles import distances

from mazegui import MazeError, generate
from mazegui.core.maze import border_gaps, is_lattice
from mazegui.core.progress import Cancelled, watched_by
from mazegui.generators import ENDS, GENERATORS

CARVERS = [name for name, generator in GENERATORS.items() if generator.perfect]
FIELDS = [name for name in GENERATORS if name not in CARVERS]
SIZES = [(3, 3), (3, 41), (41, 3), (4, 4), (4, 9), (5, 5), (10, 7), (12, 16), (21, 31)]


def loop_count(maze):
    """Edges beyond those of a tree, in a maze that is all one piece."""
    free = ~maze.walls
    return (free[1:] & free[:-1]).sum() + (free[:, 1:] & free[:, :-1]).sum() - free.sum() + 1


def dead_ends(maze):
    free = (~maze.walls).astype(int)
    exits = free[:-2, 1:-1] + free[2:, 1:-1] + free[1:-1, :-2] + free[1:-1, 2:]
    return (free[1:-1, 1:-1] & (exits == 1)).sum()


def test_the_names_are_those_of_the_interface():
    assert " ".join(CARVERS) == (
        "backtracker prim kruskal wilson aldous-broder eller hunt-and-kill growing-tree division sidewinder binary-tree"
    )
    assert FIELDS == ["obstacles", "caves"]
    assert list(ENDS) == ["corners", "gaps", "centre", "furthest"]


@pytest.mark.parametrize("name", CARVERS)
def test_carvers_make_perfect_mazes_of_every_room(name):
    for seed, (rows, cols) in enumerate(SIZES * 3):
        maze = generate(name, rows, cols, seed=seed)
        assert is_lattice(maze.walls[: rows - 1 + rows % 2, : cols - 1 + cols % 2])
        assert len(distances(maze)) == (~maze.walls).sum()
        assert loop_count(maze) == 0


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("name", GENERATORS)
def test_the_shape_is_exact_the_border_closed_and_the_goal_reachable(name, ends):
    for seed, (rows, cols) in enumerate(SIZES):
        maze = generate(name, rows, cols, seed=seed, ends=ends, loops=seed % 2 * 40)
        assert maze.walls.shape == (rows, cols)
        assert border_gaps(maze.walls) == ([maze.start, *maze.goals] if ends == "gaps" else [])
        assert rows % 2 or (~maze.walls[-2]).sum() == (ends == "gaps")
        assert cols % 2 or maze.walls[:, -2].all()
        assert maze.goals[0] in distances(maze)


@pytest.mark.parametrize("name", FIELDS)
def test_fields_keep_the_goal_reachable_without_losing_their_walls(name):
    for seed in range(25):
        maze = generate(name, 25, 33, seed=seed)
        assert maze.goals[0] in distances(maze)
        assert 0.15 < maze.walls[1:-1, 1:-1].mean() < 0.7


@pytest.mark.parametrize(
    ("ends", "size", "start", "goal"),
    [
        ("corners", (9, 13), (1, 1), (7, 11)),
        ("corners", (10, 14), (1, 1), (7, 11)),
        ("corners", (3, 3), (1, 1), (1, 1)),
        ("gaps", (9, 13), (0, 1), (8, 11)),
        ("gaps", (10, 14), (0, 1), (9, 11)),
        ("centre", (11, 15), (1, 1), (5, 7)),
    ],
)
def test_where_the_ends_go(ends, size, start, goal):
    maze = generate("prim", *size, seed=1, ends=ends)
    assert (maze.start, maze.goals) == (start, (goal,))


@pytest.mark.parametrize("name", CARVERS)
def test_no_two_cells_are_further_apart_than_the_furthest_ends(name):
    maze = generate(name, 9, 11, seed=2, ends="furthest")
    longest = max(max(distances(maze.replace(start=tuple(cell))).values()) for cell in np.argwhere(~maze.walls))
    assert distances(maze)[maze.goals[0]] == longest


@pytest.mark.parametrize("name", CARVERS)
def test_loops_open_that_share_of_the_dead_ends(name):
    perfect, *looped = (generate(name, 31, 41, seed=5, loops=loops) for loops in (0, 0.1, 50, 100))
    assert loop_count(looped[0]) == 1
    assert loop_count(looped[1]) == pytest.approx(dead_ends(perfect) / 2, rel=0.25)
    assert dead_ends(looped[2]) == 0
    assert all(is_lattice(maze.walls) and (maze.walls <= perfect.walls).all() for maze in looped)


def chi_squared(name, samples=3840):
    """How unevenly the 192 mazes of 3 x 3 rooms come up."""
    counts = Counter(generate(name, 7, 7, seed=seed).walls.tobytes() for seed in range(samples))
    expected = samples / 192
    return sum((count - expected) ** 2 / expected for count in counts.values()) + (192 - len(counts)) * expected


@pytest.mark.parametrize(("name", "uniform"), [("wilson", True), ("aldous-broder", True), ("prim", False)])
def test_the_random_walks_are_uniform(name, uniform):
    # With 191 degrees of freedom, a fair generator exceeds 257 once in a thousand times.
    assert (chi_squared(name) < 257) == uniform


@pytest.mark.parametrize("name", GENERATORS)
def test_a_drawn_seed_is_short_and_its_recipe_makes_the_maze_again(name):
    maze = generate(name, 15, 20, loops=12.5, ends="furthest")
    assert 0 <= maze.recipe.seed < 1_000_000
    assert generate(**asdict(maze.recipe)) == maze


@pytest.mark.parametrize("name", GENERATORS)
def test_seeds_of_any_size_give_different_mazes(name):
    seeds = [0, 1, 2, np.int64(3), 2**32, 2**63, 2**64, 10**40]
    assert len({generate(name, seed=seed).walls.tobytes() for seed in seeds}) == len(seeds)


FINGERPRINTS = {
    "backtracker": 2271294713,
    "prim": 1765061470,
    "kruskal": 3953624371,
    "wilson": 846389025,
    "aldous-broder": 3866086998,
    "eller": 1644571972,
    "hunt-and-kill": 47977788,
    "growing-tree": 3616007678,
    "division": 955589316,
    "sidewinder": 120629599,
    "binary-tree": 3197236964,
    "obstacles": 1535999373,
    "caves": 3640498386,
}


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_means_the_same_maze_everywhere(name):
    mazes = [generate(name, 33, 46, seed=seed, loops=seed * 10, ends=ends) for seed, ends in enumerate(ENDS)]
    text = repr([(maze.walls.tolist(), maze.start, maze.goals) for maze in mazes])
    assert zlib.crc32(text.encode()) == FINGERPRINTS[name]


def test_the_random_state_of_the_caller_is_left_alone():
    before = random.getstate(), repr(np.random.get_state())
    generate(seed=1)
    generate()
    assert (random.getstate(), repr(np.random.get_state())) == before


@pytest.mark.parametrize("name", GENERATORS)
def test_a_run_can_be_cancelled_once_under_way(name):
    def stop(done, total):
        if done:
            raise Cancelled

    with watched_by(stop), pytest.raises(Cancelled):
        generate(name, 1001, 1001, seed=1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"generator": "spiral"}, "no generator called “spiral”"),
        ({"ends": "edges"}, "corners, gaps, centre, furthest"),
        ({"rows": 2}, "from 3 up"),
        ({"cols": -5}, "from 3 up"),
        ({"rows": 9.5}, "whole numbers"),
        ({"cols": "9"}, "whole numbers"),
        ({"rows": 16_386}, "16,385"),
        ({"cols": 10**30}, "16,385"),
        ({"seed": -1}, "seed"),
        ({"seed": 1.5}, "seed"),
        *(({"loops": loops}, "0 to 100") for loops in (-1, 101, float("nan"), "5", None)),
    ],
)
def test_bad_input_is_named(options, cause):
    with pytest.raises(MazeError, match=cause):
        generate(**options)
