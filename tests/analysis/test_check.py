import json

import numpy as np
import pytest
from oracles import DEAD_END, NO_PATH, RULES, STACK_LESSON, cells, grid, letters, random_maze

from mazegui import Maze, MazeError, check, paths, solve
from mazegui.analysis.forms import FORM_LABELS, write_result
from mazegui.solvers import SOLVERS

HOOK = Maze(grid("0100/0001/1100"), (0, 0), [(2, 3)])
ROUTE = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2), (2, 3)]


def written(template, separator, route=ROUTE, base=0):
    return separator.join(template.format(row + base, col + base) for row, col in route)


@pytest.mark.parametrize(
    "answer",
    [
        *("DRRDR", "drrdr\r\n", "D, R, R, D, R", "D-R-R-D-R", "D->R->R->D->R", "D → R → R → D → R", "DRR\nDR"),
        *("SEESE", "S,E,E,S,E", "south east east south east", "Down, right, right, then down and right."),
        *("下右右下右", "向下，向右，向右，向下，向右", "南东东南东", "↓→→↓→", "↓ → → ↓ →", "⬇️➡️➡️⬇️➡️", "ＤＲＲＤＲ"),
        *("['D', 'R', 'R', 'D', 'R']", "1. down\n2. right\n3. right\n4. down\n5. right", "DRRDR (5 moves)", "5\nDRRDR"),
        *("The right answer is DRRDR", "Homework 3\nPath: DRRDR", "路径为：下右右下右", "From (0,0) to (2,3): DRRDR"),
        *("1 D 2 R 3 R 4 D 5 R", "1:D 2:R 3:R 4:D 5:R", "第1步 下\n第2步 右\n第3步 右\n第4步 下\n第5步 右"),
        "Step 1 down\nStep 2 right\nStep 3 right\nStep 4 down\nStep 5 right\nLength 5",
        "Here's what we see\nDRRDR\nWe are done",
        json.dumps({"found": True, "goals": [(2, 3)], "path": ROUTE, "start": (0, 0)}, indent=2),
        *("Start: (0,0)\nGoal: (2,3)\nPath: DRRDR", "Step 1: D\nStep 2: R\nStep 3: R\nStep 4: D\nStep 5: R"),
        *(written(form, gap) for form in ("({}, {})", "[{},{}]", "{{{} {}}}", "<{},{}>") for gap in ("", "->", "\n")),
        *(written("{},{}", gap) for gap in (" ", "->", "; ", "\n", " → ")),
        *(written("{} {}", gap) for gap in ("\n", " -> ", ";")),
        *(written(form, "\n") for form in ("java.awt.Point[x={},y={}]", "x={}, y={}", "maze[{}][{}]", "{}\t{}")),
        written("（{}，{}）", "→"),
        written("【{}、{}】", "，"),
        *("(1,1,1) (2,1,2) (2,2,2) (2,3,1) (3,3,2) (3,4,0)", "0 0 1\n1 0 2\n1 1 2\n1 2 1\n2 2 2\n2 3"),
        *("(2,3,0) (2,2,2) (1,2,1) (1,1,2) (1,0,2) (0,0,1)", "(0,0,D) (1,0,R) (1,1,R) (1,2,D) (2,2,R) (2,3,-1)"),
        *("D R2 D R", "DR2DR", "D1R2D1R1", "1D2R1D1R", "D 2R D R", "D, R×2, D, R", "D Rx2 D R", "D, 2*R, D, R"),
        *("down 1, right 2, down 1, right 1", "down, 2 right, down, right", "1 down\n2 right\n1 down\n1 right"),
        *(
            "go down 1 step, then right 2 steps, then down and right",
            "向下走1步，向右走2步，向下走1步，向右走1步",
            "↓→2↓→",
        ),
        *("D R R D R 5", "DRRDR 5", "5 D R R D R", "D R2 D R (5 moves)", "1 down\n2 right\n3 right\n4 down\n5 right"),
        *("D → R2 → D → R", "Maze 2\nD R2 D R", "DRRDR，共5步", b"DRRDR", solve(HOOK)),
        written("Point [x={}, y={}]", "\n", ROUTE[::-1]),
        written("({},{})", "<-", ROUTE[::-1], base=1),
        "Path from (0,0) to (2,3):\n" + written("({},{})", " ") + "\nPath length: 5",
        "Path from (0,0) to (2,3)\n" + written("({},{})", " "),
        "Start: (0,0)\nGoal: (2,3)\n迷宫路径如下：\n" + written("({},{})", "\n"),
        *(ROUTE, np.array(ROUTE), str(ROUTE), str(np.array(ROUTE)), list("DRRDR")),
        *("2100/2221/1122", "2 1 0 0\n2 2 2 1\n1 1 2 2", grid("2100/2221/1122"), str(grid("2100/2221/1122"))),
        "地图的情况\n0 1 0 0\n0 0 0 1\n1 1 0 0\n走过的地图\n2 1 0 0\n2 2 2 1\n1 1 2 2\n",
    ],
    ids=lambda answer: repr(answer)[:40],
)
def test_spellings_of_one_path(answer):
    verdict = check(HOOK, answer)
    assert cells(verdict.path) == ROUTE
    assert (bool(verdict), verdict.shortest, verdict.matches, verdict.wrong_cell) == (True, True, True, None)


@pytest.mark.parametrize(
    ("answer", "cell", "reason"),
    [
        ("R", (0, 1), "into the wall"),
        ("D2 R3", (2, 0), "into the wall"),
        ("D" + " R99999" * 9999, (1, 3), "into the wall"),
        ("DL", (1, -1), "out of the maze"),
        ("DRR", (1, 2), "not a goal"),
        ("DRLRRDR", (1, 0), "never repeats"),
        ("DRRDRL", (2, 2), "ends at the goal"),
        ("SE,E,S,E", (1, 1), "diagonals are off"),
        ("(0,0) (1,0) (1,2) (2,2) (2,3)", (1, 2), "not next to it"),
        (ROUTE[1:], (1, 0), "the start is (0, 0)"),
        ("2200/0221/1122", (0, 1), "is a wall"),
        ("2100/2201/1122", (1, 1), "not a goal"),
        ("0100/2221/1122", (1, 0), "the start is"),
        ("no path", None, "there is one"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_first_wrong_step(answer, cell, reason):
    verdict = check(HOOK, answer)
    assert (bool(verdict), verdict.shortest, verdict.matches, verdict.wrong_cell) == (False, False, False, cell)
    assert reason in str(verdict.messages[-1])


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "hello",
        "D R x R D R",
        "D R R D R X",
        "(0,0) (99999999999,1)",
        "D R0 D R",
        "2100/2221",
        [[0.5, 1]],
        [(0, 0), (1,)],
        7,
    ],
)
def test_unreadable(answer):
    with pytest.raises(MazeError):
        check(HOOK, answer)


def test_third_numbers_follow_the_order():
    triples = "(1,1,2) (2,1,1) (2,2,1) (2,3,2) (3,3,1) (3,4,0)"
    assert check(HOOK, triples, order="RDLU").matches
    verdict = check(HOOK, triples)
    assert (verdict.legal, verdict.matches, verdict.differs_at) == (True, False, (0, 0))
    assert str(verdict.findings[-1]) == "The triple at (0, 0) ends in 2, but that move is number 1 in the order DRUL."


def test_a_grid_is_not_taken_for_a_maze():
    with pytest.raises(MazeError, match="Maze is needed"):
        check([[0, 0]], "R")


def test_corner_rules():
    maze = Maze(grid("00/10"))
    assert [check(maze, "SE", diagonal=rule).legal for rule in RULES] == [False, False, True, True]
    assert "cuts a corner" in str(check(maze, "↘", diagonal="strict").messages[0])


def test_legal_but_neither_shortest_nor_the_solvers():
    verdict = check(Maze(np.zeros((3, 3))), "DRURDD")
    assert (verdict.legal, verdict.shortest, verdict.matches, verdict.differs_at) == (True, False, False, (1, 1))


def test_shortest_means_least_cost():
    maze = Maze(np.zeros((2, 3)), (0, 0), [(0, 2)], grid("191/111"))
    assert [check(maze, answer).shortest for answer in ("RR", "DRRU")] == [False, True]


def test_numbering_is_assumed_aloud_or_obeyed():
    answer = written("({},{})", " ", base=1)
    assert "from 1" in str(check(HOOK, answer).messages[0])
    assert [check(HOOK, answer, base=base).legal for base in (0, 1)] == [False, True]


@pytest.mark.parametrize("answer", ["No path!", "无解", "没有通路", "-1", []])
def test_no_path(answer):
    verdict = check(Maze(grid(NO_PATH), (1, 1), [(6, 5)]), answer)
    assert (verdict.legal, verdict.matches, len(verdict.path)) == (True, True, 0)


def test_a_wrong_dead_end_is_pointed_out():
    maze = Maze(grid(DEAD_END), (1, 1), [(6, 5)])
    marks = solve(maze).marks.copy()
    marks[1, 5] = 3
    verdict = check(maze, marks)
    assert (verdict.legal, verdict.matches, verdict.differs_at) == (True, False, (1, 5))


def test_marks_that_snake_are_not_taken_for_a_short_cut():
    maze = Maze(np.zeros((5, 5)))
    snake = solve(maze, order="DURL")
    verdict = check(maze, snake.marks)
    assert (verdict.legal, verdict.shortest, len(verdict.path)) == (True, False, 25)


def test_every_listed_path_is_legal():
    maze = Maze(grid(STACK_LESSON.replace("1", "0", 2)))
    assert {check(maze, letters(path)).legal for path in paths(maze)} == {True}


@pytest.mark.parametrize("form", FORM_LABELS)
@pytest.mark.parametrize("solver", SOLVERS)
def test_what_a_solver_prints_is_its_own_answer(solver, form):
    for seed in range(12):
        maze, base = random_maze(seed, longest=7), seed % 2
        rule = RULES[seed % 4] if SOLVERS[solver].takes_diagonals else "never"
        result, parts = solve(maze, solver, diagonal=rule), []
        write_result(result, form, parts.append, base)
        if parts and not result.gave_up and (result.found or form in ("steps", "matrix", "json")):
            verdict = check(maze, "".join(parts), solver=solver, diagonal=rule, base=base or None)
            assert (verdict.legal, verdict.matches, cells(verdict.path)) == (True, True, cells(result.path)), seed
