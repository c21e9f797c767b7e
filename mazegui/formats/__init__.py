"""Reading mazes by their content, and writing them. `FORMATS` has every format's label; `WRITERS` those written."""

from mazegui.formats.names import FORMATS
from mazegui.formats.pictures.embedded import png_chunk
from mazegui.formats.readers import load, read, read_file
from mazegui.formats.reading import Ambiguous, Choices, Problem, Reading
from mazegui.formats.writers import WRITERS, Writer, array_literal, encode, losses, writer_for

__all__ = [
    "FORMATS",
    "WRITERS",
    "Ambiguous",
    "Choices",
    "Problem",
    "Reading",
    "Writer",
    "array_literal",
    "encode",
    "load",
    "losses",
    "png_chunk",
    "read",
    "read_file",
    "writer_for",
]
