"""Unpacks conda-forge's CPython 3.14 to `cpython/`. Only its C headers are used, on any machine."""

import asyncio
import os
from pathlib import Path

import rattler
from rattler.package_streaming import download_and_extract

PACKAGE = "linux-64/python-3.14.8-hcd007b5_102_cp314.conda"
SHA256 = "32a39d6b85fd55d9949ea48d63887bef0dc61dca46d9844d4b409eb993460617"


async def fetch() -> None:
    channel = rattler.Channel(os.environ.get("TOURNOI_CONDA_CHANNEL", "conda-forge"))
    client = rattler.Client.default_client()
    folder = Path("cpython").absolute()
    await download_and_extract(client, channel.base_url + PACKAGE, folder, bytes.fromhex(SHA256))
    # rattler's threads can crash a Python that is shutting down.
    os._exit(0)


if __name__ == "__main__":
    asyncio.run(fetch())
