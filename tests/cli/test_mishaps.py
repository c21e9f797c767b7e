"""Bad files, full disks, closed pipes and Ctrl+C."""

import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from commands import LESSON, run, start

import mazegui
from mazegui.cli import main

resource = pytest.importorskip("resource")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="relies on Linux's limits and devices")

HEAD = "mazegui maze 1\nsize: {size}\nstart: (0, 0)\ngoals: (0, 1)\ngrid:\n..\n"
BAD_FILES = {
    "empty": (b"", "empty"),
    "blank": (b" \n\r\n", "empty"),
    "binary": (bytes(range(256)) * 40, "mazegui:"),
    "ragged": (b"0101\n0100\n01\n0000\n", "Line 3"),
    "truncated": (HEAD.format(size="2 x 2").encode(), "truncated"),
    "claims too much": (HEAD.format(size="900000 x 900000").encode() + b"end\n", "16,385"),
    "claims more than it has": (HEAD.format(size="16000 x 16000").encode() + b"end\n", "16000"),
    "too wide": (b"01" * 1_000_000 + b"\n" + b"00" * 1_000_000, "16,385"),
    "too tall": (b"00\n" * 1_000_000, "mazegui:"),
}


def capped(limit, size):
    # OpenBLAS sets address space aside for each thread.
    return {"preexec_fn": partial(resource.setrlimit, limit, (size, size)), "env": {"OPENBLAS_NUM_THREADS": "1"}}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_in_little_memory(tmp_path, name):
    content, cause = BAD_FILES[name]
    (tmp_path / "a.txt").write_bytes(content)
    status, out, errors = run("solve", tmp_path / "a.txt", **capped(resource.RLIMIT_AS, 300 << 20))
    assert (status, out) == (2, "") and cause in errors and "memory" not in errors


def test_standard_input_with_no_end_is_refused():
    with Path("/dev/zero").open("rb") as endless:
        status, _, errors = run("solve", "-", given=None, stdin=endless, **capped(resource.RLIMIT_AS, 1500 << 20))
    assert status == 2 and "600 MB" in errors


def test_closed_streams():
    status, _, errors = run("solve", "-", given=None, stdin=None, preexec_fn=partial(os.close, 0))
    assert status == 2 and "empty" in errors
    assert run("solve", "-", "--print", "letters", given="00", preexec_fn=partial(os.close, 2))[:2] == (0, "R\n")


def test_a_console_that_lacks_a_character():
    assert run("solve", "-", "--solver", "tremaux", given=LESSON, env={"PYTHONIOENCODING": "ascii"})[0] == 0


def test_a_value_may_begin_with_a_dash():
    assert run("solve", "-", "--wall", "-|", "--print", "letters", given="..-\n|..")[:2] == (0, "RDR\n")
    assert "(-1, 0) is outside" in run("solve", "-", "--start", "-1,0", given=LESSON)[2]


def test_a_mistyped_command_is_named():
    status, _, errors = run("slove", "a.txt")
    assert status == 2 and "no command called “slove”" in errors


def test_a_command_may_follow_list_in_one_process(capsys):
    assert [main(["list", "solvers"]), main(["list", "formats"])] == [0, 0]


def test_a_missing_file_and_a_folder(tmp_path):
    for path in (tmp_path / "absent.txt", tmp_path):
        status, _, errors = run("solve", path)
        assert status == 2 and str(path) in errors


def test_running_out_of_memory_is_said_plainly(tmp_path):
    words = ("generate", tmp_path / "a.txt", "--rows", 16385, "--cols", 16385)
    status, _, errors = run(*words, **capped(resource.RLIMIT_AS, 300 << 20))
    assert status == 2 and "not enough memory" in errors and not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.maze", "a.png", "a.svg", "a.pdf", "a.gif"])
def test_a_write_that_is_cut_short_keeps_the_old_file(tmp_path, name):
    (tmp_path / name).write_text("old")
    words = ("generate", tmp_path / name, "--rows", 41, "--cols", 41)
    status, _, errors = run(*words, **capped(resource.RLIMIT_FSIZE, 1000), python=["-B"])
    assert status == 2 and "Cannot write" in errors
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_out_in_a_missing_folder_or_as_a_folder(tmp_path):
    (tmp_path / "folder.png").mkdir()
    for path in (tmp_path / "absent" / "a.txt", tmp_path / "folder.png"):
        status, _, errors = run("convert", "-", path, given=LESSON)
        assert status == 2 and "Cannot write" in errors


@pytest.mark.parametrize("words", [["solve", "-"], ["convert", "-", "-"]])
def test_a_full_standard_output(words):
    with Path("/dev/full").open("w") as full:
        status, _, errors = run(*words, given=LESSON, stdout=full)
    assert status == 2 and errors.splitlines()[-1].startswith("mazegui: ")


@pytest.mark.parametrize("words", [["solve", "a.maze", "--print", "steps"], ["convert", "a.maze", "-", "--to", "csv"]])
def test_a_closed_pipe_ends_quietly(tmp_path, words):
    mazegui.save(mazegui.generate("sidewinder", 401, 401, seed=1), tmp_path / "a.maze")
    with start(*words, cwd=tmp_path) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("words", [["a.pdf", "--count", 1000], ["a.gif", "--seconds", 120]])
@pytest.mark.parametrize("delay", [0.05, 0.5], ids=["while Qt loads", "while drawing"])
def test_ctrl_c_keeps_the_old_file(tmp_path, words, delay):
    (tmp_path / words[0]).write_text("old")
    # A process that a shell started in the background inherits an ignored SIGINT.
    listening = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(
        "generate", *words, "--rows", 101, "--cols", 101, "--seed", 1, cwd=tmp_path, preexec_fn=listening
    ) as job:
        while len(list(tmp_path.iterdir())) < 2 and job.poll() is None:
            time.sleep(0.01)
        time.sleep(delay)
        job.send_signal(signal.SIGINT)
        assert (job.stderr.read(), job.wait()) == ("", 130)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
