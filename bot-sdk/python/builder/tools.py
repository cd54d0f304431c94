"""What the builder's scripts share. tournoi runs them in a work folder, on a private Python."""

from __future__ import annotations

import os
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Callable
from pathlib import Path

WORK = Path.cwd()
BUILDER = Path(__file__).parent
ZIG = Path(sysconfig.get_path("purelib")) / "ziglang/zig"
COMPILER = [sys.executable, "-IS", str(BUILDER / "cc.py"), str(ZIG)]

# Nothing of the user's own environment may change what is built.
ENVIRONMENT = {
    "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
    "PKG_CONFIG_LIBDIR": str(WORK),
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TMPDIR": str(WORK),
    "ZIG_GLOBAL_CACHE_DIR": str(WORK / "zig-cache"),
    "ZIG_LOCAL_CACHE_DIR": str(WORK / "zig-cache"),
}


def report_progress(text: str) -> None:
    """tournoi shows the lines that begin with this mark."""
    print(f"progress: {text}", flush=True)


def run(*command: object, on_line: Callable[[str], None] = print) -> None:
    """Runs a tool, and ends this script if the tool fails."""
    with subprocess.Popen(
        [str(word) for word in command],
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as tool:
        threading.Thread(target=_stop_with_tournoi, args=[tool], daemon=True).start()
        for line in tool.stdout or ():
            on_line(line.rstrip())
    if tool.returncode:
        sys.exit(1)


def _stop_with_tournoi(tool: subprocess.Popen[str]) -> None:
    """tournoi holds our input open for as long as it lives."""
    os.read(0, 1)
    tool.terminate()
