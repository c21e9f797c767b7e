"""Pictures of mazes. Pillow is imported only once the first bytes show that this is one."""

from __future__ import annotations

import re
from typing import Final

from mazegui.formats.reading import Choices, Draft

_SIGNATURES: Final = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[^\0]\0\0\0",
    "WEBP": rb"RIFF.{4}WEBP",
    "TIFF": rb"II\*\0|MM\0\*",
    "PPM": rb"P[1-6]\s+[#\d]",
}


def read(data: bytes, choices: Choices) -> Draft | None:
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data[:32], re.DOTALL):
            from mazegui.formats.pictures.reader import read_picture

            return read_picture(data, kind, choices)
    return None
