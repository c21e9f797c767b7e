"""Frame rate and stalls of the real window. Run it on a display, or under xvfb-run.

A frame is one turn of a 16 ms timer, which can fire only when the window is free. A stall is the longest turn.
"""

import gc
import math
from argparse import ArgumentParser
from itertools import pairwise
from statistics import median
from time import perf_counter

from timing import milliseconds, print_heading, print_row
from user import act_out, window_in_use

from mazegui.core.maze import Recipe

from driver import LEFT, MIDDLE  # isort: skip

FRAMES = 120


def until_done(user):
    yield
    while user.studio.jobs.running or (user.playback.runs and not user.playback.run.is_at_end):
        yield


def generate(user, side):
    user.parts.reshaping.generate_from(Recipe("backtracker", side, side, seed=side, loops=5))
    yield from until_done(user)


def watch(user, side):
    user.parts.transport.speed.setValue(100)
    user.parts.actions.named["watch"].trigger()
    yield from until_done(user)


def solve_with(solver):
    def solve(user, side):
        user.pick(user.parts.bars.picker.solvers, solver)
        yield
        user.keys("F6", wait=False)
        yield from until_done(user)

    return solve


def scrub(user, side):
    scrubber = user.parts.transport.scrubber
    for frame in range(FRAMES):
        share = 0.5 + 0.5 * math.cos(frame * 2 * math.pi / FRAMES)
        scrubber.setValue(scrubber.minimum() + round(share * (scrubber.maximum() - scrubber.minimum())))
        yield
    user.keys("F6", wait=False)
    yield from until_done(user)


def scrub_heat(user, side):
    user.studio.preferences.heat_map = True
    yield from scrub(user, side)
    user.studio.preferences.heat_map = False


def zoom(user, side):
    notches = 0
    while user.canvas.zoom < 40:
        user.wheel((side // 2, side // 2), 1)
        notches += 1
        yield
    for _ in range(notches):
        user.wheel((side // 2, side // 2), -1)
        yield


def drag(user, side, button):
    middle, reach = side / 2, 200 / user.canvas.zoom
    user.press((middle, middle), button)
    for frame in range(FRAMES):
        angle, scale = frame / 8, reach if button == LEFT else reach / 20
        user.move((middle + scale * math.sin(angle), middle + scale * math.cos(angle)), button)
        yield
    user.release((middle, middle), button)


def pan_at(pixels):
    def pan(user, side):
        user.canvas.zoom_by(pixels / user.canvas.zoom)
        yield from drag(user, side, MIDDLE)
        user.canvas.fit()

    return pan


def draw(user, side):
    """Long enough to include the background save."""
    for _ in range(2):
        yield from drag(user, side, LEFT)
        user.keys("Ctrl+Z", "Ctrl+Y", wait=False)
    yield from until_done(user)


def draw_live(user, side):
    user.keys("Ctrl+K", wait=False)
    yield from draw(user, side)
    user.keys("Ctrl+K", wait=False)


def reshape(user, side):
    for keys in ("Ctrl+R", "Ctrl+Z", "Ctrl+I", "Ctrl+Z"):
        user.keys(keys, wait=False)
        yield from until_done(user)


WORK = {
    "generate": generate,
    "watch generation": watch,
    "solve, astar": solve_with("astar"),
    "solve, bfs": solve_with("bfs"),
    "scrub, heat map": scrub_heat,
    "solve, recursive": solve_with("recursive"),
    "scrub": scrub,
    "zoom": zoom,
    "pan, 1 px a block": pan_at(1),
    "pan, 10 px a block": pan_at(10),
    "pan, with digits": pan_at(20),
    "draw": draw,
    "draw, live solve": draw_live,
    "rotate, invert, undo": reshape,
}


def clocked(script, ticks):
    ticks.append(perf_counter())
    for _ in script:
        yield
        ticks.append(perf_counter())


def follow_strokes(user, side, delays):
    """With live solve on, the time from each move of the goal to its new path."""
    user.keys("Ctrl+K", wait=False)
    user.press(user.document.facts.goals[0])
    for moved in range(1, 20):
        began = perf_counter()
        user.move((side - 2, side - 2 - 2 * moved), LEFT)
        while not user.studio.live.is_current:
            yield
        delays.append(perf_counter() - began)
    user.release(user.document.facts.goals[0])
    user.keys("Ctrl+K", wait=False)


def time_live_solve(side=513):
    print_heading(f"Live solve, {side} x {side}, ms", "solver", "median", "longest")
    with window_in_use() as user:
        for solver in ("recursive", "bfs", "astar"):
            act_out(generate(user, side))
            user.pick(user.parts.bars.picker.solvers, solver)
            act_out(follow_strokes(user, side, delays := []), interval=1)
            print_row(solver, milliseconds(median(delays)), milliseconds(max(delays)))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sides", nargs="*", type=int, default=[1001, 4097, 8193])
    for side in parser.parse_args().sides:
        print_heading(f"Window, {side} x {side}", "work", "seconds", "frames/s", "stall, ms")
        with window_in_use() as user:
            gc.freeze()
            for name, work in WORK.items():
                act_out(clocked(work(user, side), ticks := []))
                seconds, stall = ticks[-1] - ticks[0], max(later - tick for tick, later in pairwise(ticks))
                print_row(name, f"{seconds:.2f}", round((len(ticks) - 1) / seconds), round(stall * 1000))
    time_live_solve()


if __name__ == "__main__":
    main()
