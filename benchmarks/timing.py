"""Measuring and printing. Times are processor time, children included, which other programs disturb least."""

import resource
from collections.abc import Callable
from time import thread_time

from mazegui.version import engine_kind


def processor_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return thread_time() + children.ru_utime + children.ru_stime


def timed(work: Callable[[], object]) -> float:
    began = processor_time()
    work()
    return processor_time() - began


def least_time(work: Callable[[], object], budget: float = 0.25) -> float:
    """The quickest of as many runs as begin within `budget` seconds."""
    began, least = processor_time(), timed(work)
    while processor_time() - began < budget:
        least = min(least, timed(work))
    return least


def milliseconds(seconds: float | None) -> str:
    return "-" if seconds is None else f"{seconds * 1000:.{2 if seconds < 0.01 else 0 if seconds >= 0.1 else 1}f}"


def print_heading(title: str, *columns: str) -> None:
    print(f"\n{title} ({engine_kind()})\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(name: str, *values: object) -> None:
    """A line of a Markdown table."""
    print(f"| {name:<24} |", *(f"{value!s:>10} |" for value in values), flush=True)
