import json
import random
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from mazegui import MazeError
from mazegui.formats import Ambiguous, Choices, load, read, read_file

MATRIX = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n1 1 0 1 0\n"
GRID = "S#.../.#.#./...#./##.#G"
ART = "+--+--+--+\n      |  |\n+--+  +  +\n|         \n+--+--+--+\n"
THIN = "#######/S...#.#/###.#.#/#.....G/#######"
CLOSED = "#######/#S..#.#/###.#.#/#....G#/#######"
ROWS = ["0,1,0,0,0", "0,1,0,1,0", "0,0,0,1,0", "1,1,0,1,0"]
NESTED = ",\n".join(f"{{{row}}}" for row in ROWS)


def each_row(form, between=","):
    return "".join(form.format(row.replace(",", between), n=n) + "\n" for n, row in enumerate(ROWS))


SAMPLES = [
    *((MATRIX.replace(" ", between), GRID) for between in ["", " ", "  ", "\t", ",", ", ", ";", "，"]),
    (MATRIX.replace("1", "*").replace(" ", ""), GRID),
    (re.sub(r"\d", r"\g<0>.000000000000000000e+00", MATRIX), GRID),
    (MATRIX.replace("0", "FALSE").replace("1", "TRUE").replace(" ", "\t"), GRID),
    (re.sub(r"\d", r'"\g<0>"', MATRIX).replace(" ", ","), GRID),
    (MATRIX.replace("0", "").replace(" ", "\t"), "S#../.#.#/...#/##G#"),
    (MATRIX.replace("\n", "\n\n"), GRID),
    (MATRIX.replace("\n", "\n\n", 1), GRID),
    *(
        (header + MATRIX, GRID)
        for header in ["4 5\n", "4\n5\n", "5,4\n", "1\n4 5\n\n", "迷宫 1\n=========\n", "# Maze 10\n"]
    ),
    *((MATRIX + answer, GRID) for answer in ["DDRRUURRDDD\n", "\n11", "(0, 0)\n(1, 0)\n", "[(0,0), (1,0), (2,0)]"]),
    (f"4 5\n{MATRIX}0 0\n1 1\n", GRID),
    (f"{MATRIX}Solved:\n{MATRIX.replace('0', '2', 2)}", GRID),
    (",0,1,2,3,4\n" + "".join(f"{at},{row}\n" for at, row in enumerate(ROWS)), GRID),
    ("a,b,c,d,e\n" + "\n".join(ROWS), GRID),
    (f"4 5\n0 2\n2 0\n{MATRIX}", ".#S../.#.#./G..#./##.#."),
    (f"5 4\n2 0\n0 2\n{MATRIX}", ".#S../.#.#./G..#./##.#."),
    ("3 0 1\n1 0 2\n", "G.#/#.S"),
    ("2 2 1\n3 2 2\n", "S.#/..G"),
    ("F,0,1\n1,0,S\n", "G.#/#.S"),
    (
        f"int d[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\nint m[4][5] = {{ /* a\n{{1}} */\n{NESTED}}}; // [1]",
        GRID,
    ),
    (f"int m[4][5] = {{{','.join(ROWS)}}};", GRID),
    (">>> m = [" + ",  # row\n...      ".join(f"[{row}]" for row in ROWS) + "]", GRID),
    ("[[" + "]\n [".join(ROWS).replace(",", " ") + "]]", GRID),
    ("m = [" + ";".join(ROWS) + "];", GRID),
    ('m = ["#S#",\n  "# #",\n  "#E#"]', "#S#/#.#/#G#"),
    ("m = [['#', 'S', '#'], ['#', ' ', 'E']]", "#S#/#.G"),
    ("####B\n#  #   \n#\nA ###   ", "####G/#..#./#..../S.###"),
    ("  #S##\n  #  #\n  ##E#", "#S##/#..#/##G#"),
    ("# S # #\n#     #\n# # E #", "#S##/#..#/##G#"),
    ("%%%%%\n%.oP%\n%G .%\n%%%%%", "#####/#G.S#/#..G#/#####"),
    ("-@-\n---\n@@-", "S#./.../##G"),
    ("++ +\n  S+\n++++", "##G#/G.S#/####"),
    ("⬛⬜⬛\n⬛⬜️⬜\n⬛⬛⬛", "#S#/#.G/###"),
    ("■  ■■\n■    ■\n■■  ■", "#S##/#..#/##G#"),
    ("XXXX\nXPOK\nXXXX", "####/#S.G/####"),
    ("type octile\nheight 2\nwidth 3\nmap\nG@T\nS.G\n", "S##/..G"),
    (ART, THIN),
    (f"{ART}\n{ART.replace('   ', ' * ', 1)}", THIN),
    (f"+------+\n| Maze |\n+------+\n\n{ART}Moves: 8\n", THIN),
    (ART.replace("+", "o").replace("\n", "\r\r\n"), THIN),
    ("+-+-+-+\n|S  | |\n+-+ + +\n|  x E|\n+-+-+-+", CLOSED),
    ("┌───┬───┬───┐\n│ A     │   │\n├───┼   ┼   ┤\n│         B │\n└───┴───┴───┘", CLOSED),
    ("┌───┬─┐\n├─╴ ╵ │\n└─────┘", CLOSED),
    ("D3B\nD46\n\n0,0\n2,1\nESE\n", CLOSED),
    ('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n', "#####/#G.S#/#####"),
    *(
        (title + "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0\n", "#######/#S.G..#/#######")
        for title in ["", "X Y N E S W\n"]
    ),
    ("My maze\nD3B\nD46\n\n0,0\n2,1\n", CLOSED),
    ("My maze\ncell;E;W;N;S\n(1, 1);1;0;0;0\n(1, 2);0;1;0;0\n", "#####/#G.S#/#####"),
    *((art, CLOSED) for art in [" _ _ _\n|_  | |\n|_ _ _|", " _____\n|_  | |\n|_____|", "._._._.\n|_. | |\n|_._._|"]),
    ("Maze\n    __ __ __top\nin  __   |  |\n   |__ __ __  out", THIN),
    (ART.replace("-", "–"), THIN),
    (ART.replace("      |", "->    |").replace("|         ", "|        ->"), THIN),
    *((MATRIX.replace("\n", line_end), GRID) for line_end in ["\r", "\v", "\u2028"]),
    *((MATRIX.replace(" ", between), GRID) for between in ["|", "、"]),
    ("|v|w|x|y|z|\n|:-|:-|:-|:-|:-|\n" + each_row("| {} |", " | "), GRID),
    ("\\begin{matrix}\n" + each_row("{} \\\\", " & ") + "\\end{matrix}", GRID),
    *((each_row(form), GRID) for form in ['"{}"', "{}  # row", "Row {n}: {}", "第{n}行：{}", "{n}. {}", "({})"]),
    *((names + "\n" + each_row("{}"), GRID) for names in ["c1,c2,c3,c4,c5", "0,1,2,3,4"]),
    (",0,1,2,3,4\n" + each_row("{n},{}") + "4,0,0,0,0,0", "S#.../.#.#./...#./##.#./....G"),
    ("0,1,2,3\n0,1,0,0\n0,0,0,1\n", "S#../..G#"),
    (",0,1,2\n0,0,1,0\n1,0,0,0\n", "S#./..G"),
    ("  1 2 3\nA 0 1 0\nB 0 0 0\nC 1 1 0", "S#./.../##G"),
    ("  01234\n0 #####\n1 #S#E#\n2 #   #", "#####/#S#G#/#...#"),
    ("Start,1,0\n0,0,0\n1,End,0", "S#./.../#G."),
    ("12 4\n" + "0100\n" * 12, "/".join(["S#..", *[".#.."] * 10, ".#.G"])),
    (json.dumps([[int(cell) for cell in row.split(",")] for row in ROWS], indent=2), GRID),
    (f"let m = vec![{each_row('vec![{}],')}];", GRID),
    (f"val m = arrayOf(\n{each_row('intArrayOf({}),')})", GRID),
    (f"#define M 4\nconst int N = 5;\nint m[M][N] = {{{','.join(ROWS)}}};", GRID),
    (f"m = [{each_row('[{}],')}]\nseen = {[[0] * 5] * 4}", GRID),
    *(
        (form.format("#S##", "#  #", "##E#"), "#S##/#..#/##G#")
        for form in [
            "```text\n{}\n{}\n{}\n```",
            'm = """{}\n{}\n{}""".split()',
            'String m =\n "{}\\n" +\n "{}\\n" +\n "{}";',
            'm = [list("{}"),\n list("{}"),\n list("{}")]',
            "\x1b[1m{}\x1b[0m\n{}\n{}",
            "{}\n{}\n{}\n\n# wall\nS start",
        ]
    ),
    ("#S##\n#>v#\n##E#", "#S##/#..#/##G#"),
    (THIN.replace("/", "\n").replace("#", "██").replace(".", "  ").replace("S", "S ").replace("G", " G"), THIN),
    *(
        (text, ".#S../.#.#./G..#./##.#.")
        for text in [
            f"{MATRIX}Start: (0, 2)\nGoal: (2, 0)",
            f"入口：(0,2) 出口：(2,0)\n{MATRIX}",
            f'{{"maze": [{each_row("[{}],")}], "start": [0, 2], "end": [2, 0]}}',
            f"4 5\n{MATRIX}0 2\n2 0",
        ]
    ),
    (f"{MATRIX}start = (4, 0)\nend = (0, 2)", ".#..S/.#.#./G..#./##.#."),
    (f"4 5\n{MATRIX}1 3 4 5", ".#S../.#.#./...#./##.#G"),
]


def drawn(maze):
    ends = dict.fromkeys(maze.goals, "G") | {maze.start: "S"}
    return "/".join(
        "".join(ends.get((r, c), ".#"[int(wall)]) for c, wall in enumerate(row)) for r, row in enumerate(maze.walls)
    )


@pytest.mark.parametrize(("text", "expected"), SAMPLES)
def test_samples_in_any_encoding(text, expected):
    for data in (text.encode(), text.encode("utf-16"), re.sub("(?<!\r)\n", "\r\n", text).encode("utf-8-sig")):
        reading = read(data)
        assert drawn(reading.maze) == expected
        assert read(data, reading.choices).maze == reading.maze


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Dear all,\nno maze here.", "No maze"),
        ("\0\1\2", "neither text"),
        (MATRIX[:-4], "Line 4: the row has a length of 3"),
        (MATRIX[2:], "Line 1: the row has a length of 4"),
        (MATRIX[:-2] + "?", "Line 4, column 5.*--wall"),
        (MATRIX.replace("0 0 0 1", "0 0 12 1"), "Line 3, column 3"),
        ("#DIV/0!" + MATRIX[1:], "Line 1, column 1"),
        ("int m[3][3] = {0,1,0,\n0,0,0};", "declared with 9"),
        ("6 5\n" + MATRIX, "rows as 6"),
        (MATRIX + "\n" + MATRIX[::-1], "another at line"),
        ("2222\n2002\n2102\n2222", "--wall"),
        ("S#S\n..G", "--start"),
        (f"4 5\n0 1\n2 0\n{MATRIX}", r"\(0, 1\) is inside a wall"),
        ("{" + NESTED[:-4], "not closed"),
        ("[" * 50_000 + "0" + "]" * 50_000, "nested"),
        ("0" * 20_000, "16,385"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n.", "16,385"),
        (ART[:-11], "truncated"),
        (ART.replace("+--+  +  +", "+- +  +  +"), "Line 3, column 2"),
        ("0,1,0\n0,,0\n1,1,0", "Line 2, column 2 is blank"),
        ("0 1 0\n0 0 0\n1 1 9", "Line 3, column 3"),
        (MATRIX.replace("1", "-1"), "Line ., column .: “-1”"),
        (f"{MATRIX}start = (3, 0)\nend = (3, 3)", r"\(3, 0\) is inside a wall"),
        (" _ _ _\n|S  | |\n|_ _ _|", "Line 2, column 2"),
        (" _ _ _\n|_  | |\n|  _  |\n|   | |", "truncated"),
        (" _ _\n|_  |\n|_ _|\n _ _\n|  _|\n|_ _|", "another at line 4"),
        ("D3B\nD56\n\n0,0\n2,1\n", "disagree"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        read(text.encode())


def test_a_huge_grid_is_refused_before_decoding():
    with pytest.raises(MazeError, match="more than 16,385 rows"):
        read((b"01" * 600 + b"\n") * 16_386)
    with pytest.raises(MazeError, match="Line 3 is too long"):
        read((b"0 1 " * 8193 + b"\n") * 3)
    assert read((b"0 1 " * 8192 + b"0\n") * 3).maze.cols == 16_385
    with pytest.raises(MazeError, match="Line 2 is too long"):
        read(b"Maze\r\n" + b"01" * 3_000_000 + b"\r\n")


def test_choices_settle_an_unknown_alphabet():
    data = b"~~s~\n~^^~\n~z~~"
    with pytest.raises(Ambiguous, match="wall="):
        read(data)
    assert drawn(read(data, Choices(wall="~", goal_symbols="z")).maze) == "##S#/#..#/#G##"
    assert drawn(read(data, Choices(open="^", goal_symbols="z")).maze) == "##S#/#..#/#G##"


def test_swapping_wall_and_open():
    for choices in (Choices(wall="0"), Choices(wall=0), Choices(invert=True)):
        reading = read(b"1 0\n1 1", choices)
        assert (drawn(reading.maze), "“0” as wall" in str(reading.description)) == ("S#/.G", True)


def test_a_scenario_opens_its_map(tmp_path):
    scenario = tmp_path / "a.scen"
    scenario.write_text("version 1\n0\tmaps/a b.map\t3\t2\t0\t0\t0\t1\t1\n0 maps/a b.map 3 2 2 1 0 0 3.00\n")
    with pytest.raises(MazeError, match=r"a b\.map"):
        load(scenario)
    (tmp_path / "a b.map").write_text("type octile\nheight 2\nwidth 3\nmap\n.@@\n...\n")
    reading = read_file(scenario, Choices(problem=1))
    assert (drawn(reading.maze), reading.maze.diagonal) == ("G##/..S", "strict")
    assert reading.problems == [((0, 0), (1, 0), 1), ((1, 2), (0, 0), 3)]
    with pytest.raises(MazeError, match="0 to 1"):
        load(scenario, problem=2)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(MazeError, match="nowhere"):
        load(tmp_path / "nowhere")


@pytest.mark.parametrize("name", [None, 3, "", "a\0b"])
def test_what_is_no_file_name_is_refused(name):
    with pytest.raises(MazeError, match="not a file name"):
        load(name)


def test_choices_take_any_sequence(tmp_path):
    (path := tmp_path / "a.txt").write_text("0 1 1\n0 0 1")
    assert drawn(load(path, wall=[0], start=np.array([1, 2]), goals=iter([(0, 1)]))) == "#G./##S"
    assert drawn(load(path, start=np.array([1, 1]))) == "G##/.S#"
    with pytest.raises(MazeError, match=r"no option called “goal”.*goals"):
        load(path, goal=(0, 0))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_a_long_text_is_decoded_alike_throughout(encoding):
    reading = read(("迷宫\r\n" + "■□□■□\r\n" * 16_000).replace("□", "□" * 9).encode(encoding))
    assert reading.maze.walls.sum(axis=0).tolist() == [16_000, *[0] * 18, 16_000, *[0] * 9]


def test_the_documented_examples_are_read_as_they_say():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert len(examples) > 10
    assert [read(text.encode()).format for _, text in examples] == [name for name, _ in examples]


def test_mutations_give_a_maze_or_a_maze_error():
    rng = random.Random(5)
    seeds = [text.encode() for text, _ in SAMPLES] + [(Path(__file__).parent / "version1.maze").read_bytes()] * 4
    for _ in range(8000):
        data = bytearray(rng.choice(seeds))
        for _ in range(rng.randint(1, 4)):
            at, donor = rng.randint(0, len(data)), rng.choice([*seeds, rng.randbytes(3)])
            data[at : at + rng.choice([0, 1, 1, 9, 999])] = donor[rng.randrange(len(donor)) :][
                : rng.choice([0, 1, 1, 30])
            ]
        with suppress(MazeError):
            maze = read(bytes(data), rng.choice([Choices()] * 3 + [Choices(wall="#"), Choices(invert=True)])).maze
            assert not maze.walls[maze.start]
