import json

import pytest
from commands import LESSON, run

from mazegui.export import PICTURES
from mazegui.formats import FORMATS
from mazegui.generators import GENERATORS
from mazegui.solvers import SOLVERS

SMALL = "000\n010\n110\n"
SHUT = "010\n010\n"


@pytest.mark.parametrize(
    ("form", "from_zero", "from_one"),
    [
        ("coords", "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)\n", "(1, 1)\n(1, 2)\n"),
        ("points", "Point [x=0, y=0]\nPoint [x=0, y=1]\n", "Point [x=1, y=1]\nPoint [x=1, y=2]\n"),
        ("letters", "RRDD\n", "RRDD\n"),
        ("triples", "(0,0,2)\n(0,1,2)\n(0,2,1)\n(1,2,1)\n(2,2,0)\n", "(1,1,2)\n(1,2,2)\n"),
        ("matrix", "2 2 2\n3 1 2\n1 1 2\n", "2 2 2\n3 1 2\n1 1 2\n"),
        ("steps", "1 push (0,0) - 1\n", "1 push (1,1) - 1\n"),
    ],
)
def test_printed_forms(form, from_zero, from_one):
    for extra, expected in (([], from_zero), (["--one-based"], from_one)):
        status, out, _ = run("solve", "-", "--solver", "stack", "--print", form, *extra, given=SMALL)
        assert (status, out[: len(expected)]) == (0, expected)


def test_one_based_covers_options_and_messages_but_not_json():
    _, out, errors = run("solve", "-", "--one-based", "--start", "1,2", "--print", "json", given=SMALL)
    facts = json.loads(out)
    assert facts == {
        "rows": 3,
        "cols": 3,
        "start": [0, 1],
        "goals": [[2, 2]],
        "solver": "recursive",
        "found": True,
        "gave_up": False,
        "moves": 3,
        "cost": 3,
        "path": [[0, 1], [0, 2], [1, 2], [2, 2]],
        "visited": 4,
        "dead_ends": 0,
    }
    assert errors == "No goal in the file: using (3, 3).\n"


def test_the_summary_draws_a_maze_from_a_file(tmp_path):
    (tmp_path / "课 1.txt").write_text(LESSON)
    status, out, errors = run("solve", tmp_path / "课 1.txt")
    assert status == 0 and "##S o o" in out and "Moves: 9" in out
    assert "using (1, 1)" in errors


def test_order_diagonals_and_wall_symbols():
    assert run("solve", "-", "--order", "rdlu", "--print", "letters", given="000\n000\n")[1] == "RRD\n"
    assert run("solve", "-", "--diagonal", "always", "--print", "letters", given="01\n10\n")[1] == "SE\n"
    assert run("solve", "-", "--wall", "0", "--print", "letters", given="10\n11\n")[1] == "DR\n"


@pytest.mark.parametrize("form", ["default", "coords", "json"])
def test_no_path_is_status_1(form):
    status, out, errors = run("solve", "-", "--print", form, given=SHUT)
    assert status == 1 and "No path" in (out if form == "default" else errors)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--start", "1,1"], "(1, 1) is inside a wall"),
        (["--start", "2,2", "--one-based"], "(2, 2) is inside a wall"),
        (["--goal", "9,9"], "outside"),
        (["--start", "1"], "2 whole numbers"),
        (["--solver", "quick"], "astar"),
        (["--order", "DDDD"], "DDDD"),
        (["--diagonal", "often"], "strict"),
        (["--print", "art"], "coords"),
    ],
)
def test_bad_options_are_status_2(words, cause):
    status, out, errors = run("solve", "-", *words, given=SMALL)
    assert (status, out) == (2, "") and cause in errors


@pytest.mark.parametrize(
    "words", [["solve", "-"], ["convert", "-", "-"], ["generate", "-", "--rows", 5, "--cols", 5], ["list", "formats"]]
)
def test_text_commands_load_neither_qt_nor_pillow(words):
    status, _, imports = run(*words, given=SMALL, python=["-X", "importtime"])
    assert status == 0 and "numpy" in imports
    assert "PySide6" not in imports and "PIL" not in imports


@pytest.mark.parametrize(
    ("what", "names"), [("solvers", SOLVERS), ("generators", GENERATORS), ("formats", FORMATS | PICTURES)]
)
def test_lists_put_the_name_first(what, names):
    assert [line.split()[0] for line in run("list", what)[1].splitlines()] == list(names)


def test_version_and_help():
    assert {"compiled", "interpreted"} & set(run("--version")[1].replace("(", " ").replace(")", " ").split())
    for command in ("solve", "convert", "generate", "list"):
        assert f"usage: mazegui {command}" in run(command, "--help")[1]
