import shutil
import subprocess
import sys

import numpy as np
import pytest
from oracles import NO_PATH, RULES, cells, grid, random_maze

from mazegui import Maze, MazeError, generate, solve
from mazegui.analysis.listings import LANGUAGES, listing, program
from mazegui.core.steps import KIND_SHIFT, PEEK
from mazegui.solvers import SOLVERS

CODED = ["stack", "recursive", "bfs"]
TOOLS = {"python": sys.executable, "java": "javac", "c": "cc"}


def runs():
    """Each solver under each rule and with no path, and one maze too deep and tall for the usual limits."""
    field = generate("obstacles", 12, 17, seed=3)
    field = field.replace(goals=[*field.goals, tuple(np.argwhere(~field.walls)[-9])])
    for solver in CODED:
        for order, rule, base in zip(["DRUL", "ULDR", "NW,N,NE,W,E,SW,S,SE", "RULD"], RULES, [0, 1, 0, 1], strict=True):
            yield field, solver, order, rule, base
        yield Maze(grid(NO_PATH), (1, 1), [(6, 5)]), solver, "DRUL", "never", 0
    yield Maze(np.zeros((9001, 21))), "recursive", "DURL", "never", 0


def engine_output(maze, solver, order, diagonal, base):
    result = solve(maze, solver, order=order, diagonal=diagonal)
    path = [str(cell) for cell in cells(result.path + base)] or ["No path"]
    return path + [" ".join(map(str, row)) for row in result.marks.tolist()]


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def commands(language, sources, folder):
    files = [folder / f"p{number}.{language}" for number in range(len(sources))]
    for file, source in zip(files, sources, strict=True):
        # Packages let one run of javac compile them all.
        file.write_text(f"package {file.stem};\n{source}" if language == "java" else source)
    if language == "java":
        output_of("javac", "-d", folder, *files)
        return [("java", "-cp", folder, f"{file.stem}.Main") for file in files]
    if language == "c":
        for file in files:
            output_of("cc", "-std=c99", "-Wall", "-Wextra", "-pthread", "-o", file.with_suffix(".exe"), file)
        return [(file.with_suffix(".exe"),) for file in files]
    return [(sys.executable, file) for file in files]


@pytest.mark.parametrize("language", LANGUAGES)
def test_programs_print_what_the_engine_finds(language, tmp_path):
    if not shutil.which(TOOLS[language]):
        pytest.skip(f"{TOOLS[language]} is not installed")
    sources = [program(maze, solver, language, *options) for maze, solver, *options in runs()]
    for run, command in zip(runs(), commands(language, sources, tmp_path), strict=True):
        assert output_of(*command) == engine_output(*run), run


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_recorded_step_has_a_line_that_fits(solver):
    for rule in RULES if SOLVERS[solver].takes_diagonals else ["never"]:
        batches = []
        for seed in range(40):
            solve(random_maze(seed, costs=True), solver, diagonal=rule, sink=batches.append)
        kinds = set((np.concatenate(batches) >> KIND_SHIFT & 63).tolist())
        for language in LANGUAGES:
            code = listing(solver, language, "DRUL", rule, base=1)
            assert kinds <= set(code.line_of)
            assert max(map(len, code.text.splitlines())) <= 52
            assert code.language == (language if solver in CODED else "pseudocode")


def test_a_listing_follows_the_order_and_knows_its_lines():
    code = listing("stack", "python", "URDL")
    assert "(-1, 0), (0, 1), (1, 0), (0, -1)," in code.text
    assert code.text.splitlines()[code.line_of[PEEK]].strip() == "r, c = stack[-1]"


def test_pseudocode_is_translated_and_is_no_program():
    assert listing("astar", translate=str.upper).text == listing("astar").text.upper()
    with pytest.raises(MazeError):
        program(Maze([[0]]), "astar")
