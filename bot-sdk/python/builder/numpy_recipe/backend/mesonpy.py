"""Tells `pip download` the name of numpy's source archive.

With numpy's own build backend, pip would compile numpy for this machine just to learn it.
"""

import shutil
from pathlib import Path


def prepare_metadata_for_build_wheel(folder: str, config_settings: object = None) -> str:
    metadata = Path(folder, "numpy.dist-info")
    metadata.mkdir()
    shutil.copy("PKG-INFO", metadata / "METADATA")
    return metadata.name
