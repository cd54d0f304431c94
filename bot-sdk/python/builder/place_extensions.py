"""Compiles the shim, unpacks `numpy.zip` if it is here, and lays out the runtime's libraries."""

import shutil
from pathlib import Path

from tools import BUILDER, COMPILER, run

APP = Path("app")


def main() -> None:
    sources = sorted(BUILDER.glob("shim/*.c"))
    run(*COMPILER, "c", "-O2", "-fvisibility=hidden", "-c", *sources)
    objects = [f"{source.stem}.o" for source in sources]
    run(*COMPILER, "c", "-shared", "-o", APP / "_shim.abi3.so", *objects)
    if Path("numpy.zip").exists():
        shutil.unpack_archive("numpy.zip", "unpacked")
        Path("unpacked/numpy").rename(APP / "numpy")
        # componentize-py links a folder's libraries in the disk's order, so each gets its own.
        for number, library in enumerate(sorted(Path("unpacked/extensions").iterdir())):
            folder = Path(f"libraries/{number:02}")
            folder.mkdir(parents=True)
            library.rename(folder / library.name)


if __name__ == "__main__":
    main()
