"""Work outside games, with an instance of its own."""

import os
from typing import Any

from .image import Image


def describe(image_bytes: bytes) -> dict[str, Any]:
    image = Image.read(image_bytes)
    folder = _own_awales_folder(image)
    return {
        "board": image.survey.board_kind,
        "own_awale": folder is not None,
        "awale_folder": folder,
        "absent_modules": image.survey.absent_modules,
    }


def _own_awales_folder(image: Image) -> str | None:
    """Its `awale` lies beside the entry file, or else wherever its imports lead."""
    home = os.path.dirname(image.entry)
    for folder in [home, *(path.rpartition("awale")[0] for path in image.survey.modules)]:
        paths = {os.path.join(folder, name) for name in ("awale.py", "awale/__init__.py")}
        if paths & image.files.keys() - set(image.copies):
            return folder
    return None
