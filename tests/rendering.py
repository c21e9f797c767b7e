"""Reading exported files back, with programs that did not write them."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image


def output_of(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    done = subprocess.run([program, *map(str, arguments)], capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def pixels_of(source):
    with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source) as image:
        return np.asarray(image.convert("RGB"))


def pdf_page(path, number=1):
    return pixels_of(output_of("pdftoppm", "-png", "-r", 100, "-f", number, "-l", number, path))


def pdf_texts(path):
    return output_of("pdftotext", "-layout", "-enc", "UTF-8", path, "-").decode().split("\f")[:-1]


def centres(pixels, shape, wall=1.0):
    """The colour in the middle of each block. The maze is found by its long outer walls."""
    dark = pixels.max(axis=2) < 110
    places = []
    for counts, blocks in zip((dark.sum(axis=1), dark.sum(axis=0)), shape, strict=True):
        lines = np.flatnonzero(counts > 0.9 * counts.max())
        scale = (lines[-1] + 1 - lines[0]) / (blocks - 1 + wall)
        places.append((lines[0] + (np.arange(blocks) + wall / 2) * scale).astype(int))
    return pixels[np.ix_(*places)].astype(int)


def cells_coloured(colours, colour):
    wanted = list(bytes.fromhex(colour.removeprefix("#")))
    return set(map(tuple, np.argwhere(abs(colours - wanted).max(axis=2) < 24).tolist()))


def cells_in(mask):
    return set(map(tuple, np.argwhere(mask).tolist()))
