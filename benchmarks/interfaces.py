"""Each feature through the API, the command line and the window, on a small and a large maze. Needs a display.

Times are on the clock, the best of three. A command includes its start and reading its file; the window is timed from
the key or click until its threads have ended and the playhead has arrived.
"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from timing import milliseconds, print_heading, print_row
from user import act_out, window_in_use

import mazegui
from mazegui.analysis.forms import PATH_FORMS, Style
from mazegui.analysis.report import report
from mazegui.analysis.tables import order_table
from mazegui.ui.dialogs.export import ExportDialog

SIZES = {"small": (37, 53), "large": (1501, 1999)}


def best_time(work):
    times = []
    for _ in range(3):
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times)


def features(user, maze, folder):
    """For each: the API call, the command's words, and what is done in the window."""
    file, answer, parts = folder / "maze.maze", folder / "answer.txt", user.parts
    mazegui.save(maze, file)
    mazegui.save(maze, folder / "maze.txt")
    answer.write_text(
        letters := "".join(PATH_FORMS["letters"](mazegui.solve(maze, "bfs").path, Style("DRUL", "never")))
    )
    parts.side.check.answer.setPlainText(letters)
    parts.side.paths.shortest.setChecked(True)

    def solving(solver):
        def in_window():
            user.playback.stop()
            user.pick(parts.bars.picker.solvers, solver)
            user.keys("F6", wait=False)

        return partial(mazegui.solve, maze, solver), ["solve", file, "--solver", solver], in_window

    def opening(path):
        return partial(mazegui.load, path), ["convert", path, folder / "copy.maze"], partial(user.open, path)

    def exporting(name):
        out = folder / f"out.{name}"

        def in_window():
            dialog = ExportDialog(user.maze, 0, user.window)
            user.pick(dialog.form.controls["format"], name)
            task = dialog.task(out)
            dialog.deleteLater()
            user.studio.jobs.start(lambda job: task())

        return partial(mazegui.save, maze, out), ["convert", file, out], in_window

    size = ["--rows", maze.rows, "--cols", maze.cols, "--generator", "prim"]
    return {
        "open a matrix": opening(folder / "maze.txt"),
        "open a .maze": opening(file),
        "save": (partial(mazegui.save, maze, folder / "copy.maze"), None, partial(user.keys, "Ctrl+S", wait=False)),
        **{f"solve, {solver}": solving(solver) for solver in ("bfs", "astar", "recursive")},
        "count shortest paths": (
            partial(mazegui.count_paths, maze, shortest=True),
            ["paths", file, "--count", "--shortest"],
            parts.side.paths.ask,
        ),
        "check an answer": (partial(mazegui.check, maze, letters), ["check", file, answer], parts.side.check.ask),
        "order table": (lambda: list(order_table(maze)), None, parts.side.tables.ask),
        "report": (partial(report, maze), None, parts.side.report.ask),
        **{f"export {name.upper()}": exporting(name) for name in ("png", "svg", "gif")},
        "generate": (
            partial(mazegui.generate, **vars(maze.recipe)),
            ["generate", folder / "new.maze", *size],
            partial(parts.reshaping.generate_from, maze.recipe),
        ),
    }


def in_window(user, deed):
    deed()
    while user.studio.jobs.running or (user.playback.runs and not user.playback.run.is_at_end):
        yield


def main():
    rows = {}
    for shape in SIZES.values():
        with TemporaryDirectory() as folder, window_in_use() as user:
            maze = mazegui.generate("prim", *shape, seed=31, loops=3)
            for name, (call, words, deed) in features(user, maze, Path(folder)).items():
                command = words and [sys.executable, "-m", "mazegui", *map(str, words)]
                rows.setdefault(name, []).extend(
                    (
                        best_time(call),
                        command and best_time(partial(subprocess.run, command, check=True, capture_output=True)),
                        best_time(lambda deed=deed: act_out(in_window(user, deed), interval=1)),
                    )
                )
    columns = [f"{way}, {size}" for size in SIZES for way in ("API", "command", "window")]
    print_heading("Features, ms", "feature", *columns)
    for name, times in rows.items():
        print_row(name, *map(milliseconds, times))


if __name__ == "__main__":
    main()
