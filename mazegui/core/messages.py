"""Texts made without Qt: an English template plus values, which the window can translate later."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def QT_TRANSLATE_NOOP(context: str, template: str) -> str:
    """Mark a template for Qt's lupdate, which looks for this name. The context is always "mazegui"."""
    return template


class Message:
    """A template and its values. A value that is a tuple is a 0-based cell; one that is a Message is translated too."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str, base: int = 0) -> str:
        """Fill in the template, numbering rows and columns from `base`."""

        def shown(value: object) -> object:
            if isinstance(value, Message):
                return value.render(translate, base)
            return cell_text(value, base) if isinstance(value, tuple) else value

        return translate(self.template).format_map({name: shown(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Message({self.render()!r})"


class MazeError(ValueError):
    """Bad input. `str(error)` is English; `error.message` can be translated."""

    def __init__(self, template: str | Message, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        super().__init__(self.message)


def cell_text(cell: tuple[int, ...], base: int = 0) -> str:
    return f"({cell[0] + base}, {cell[1] + base})"


def choose(options: Mapping[str, T], name: str, what: str) -> T:
    """Look a name up in any letter case. `what` is a marked template such as "solver"."""
    try:
        return options[str(name).strip().lower()]
    except KeyError:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "There is no {what} called “{name}”. Choose from: {names}."),
            what=Message(what),
            name=name,
            names=", ".join(options),
        ) from None


def from_keywords(kind: type[T], keywords: Mapping[str, Any]) -> T:
    """A dataclass made from a caller's keywords. One that is not among its fields is a MazeError."""
    names = {field.name: field.name for field in fields(kind)}  # type: ignore[arg-type]
    what = QT_TRANSLATE_NOOP("mazegui", "option")
    return kind(**{choose(names, name, what): value for name, value in keywords.items()})
