"""Compiles numpy's source archive for WebAssembly, to `numpy.zip`.

The archive holds the package `numpy/`, and in `extensions/` each library under its module's name.
It also holds numpy's licence, for the release package.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from tools import COMPILER, WORK, ZIG, report_progress, run

from . import changes

RECIPE = Path(__file__).parent
BUILD, SITE, HEADERS = WORK / "build", WORK / "site", WORK / "cpython/include/python3.14"
EXTENSION_SUFFIX = ".cpython-314-wasm32-wasi.so"

# Tests, and what serves only to compile other code.
LEFT_OUT = re.compile(
    r"/tests\b|_tests\.|_simd\.|lapack_lite|/include\b|/f2py\b|/_examples\b|/__pycache__"
    r"|/_pyinstaller\b|/distutils\b|\.(pyi|a|pxd|pc|ini)$"
)
# The routines for long double, complex and 128-bit numbers, which libc keeps to itself.
COMPILER_ROUTINES = """
    addtf3 subtf3 multf3 divtf3 eqtf2 netf2 lttf2 letf2 gttf2 getf2 unordtf2 extendsftf2 extenddftf2
    trunctfsf2 trunctfdf2 fixtfsi fixtfdi fixunstfsi fixunstfdi floatsitf floatditf floatunsitf
    floatunditf mulsc3 muldc3 multc3 divsc3 divdc3 divtc3 multi3 divti3 udivti3 modti3 umodti3
    ashlti3 lshrti3 ashrti3
"""
CROSS_FILE = """\
[binaries]
c = {c}
cpp = {cpp}
ar = {ar}
python = {python}
[properties]
needs_exe_wrapper = true
skip_sanity_check = true
longdouble_format = 'IEEE_QUAD_LE'
[host_machine]
system = 'wasi'
cpu_family = 'wasm32'
cpu = 'wasm'
endian = 'little'
"""
# The Python that numpy is built for, as PEP 739 describes one.
TARGET_PYTHON = {
    "schema_version": "1.0",
    "base_prefix": str(WORK / "cpython"),
    "platform": "wasi-0.0.0-wasm32",
    "language": {"version": "3.14"},
    "implementation": {"name": "cpython"},
    "abi": {"flags": [], "extension_suffix": EXTENSION_SUFFIX, "stable_abi_suffix": ".abi3.so"},
    "libpython": {"link_extensions": False},
    "c_api": {"headers": str(HEADERS)},
}


def unpack() -> Path:
    [archive] = WORK.glob("numpy-*.tar.gz")
    shutil.unpack_archive(archive)
    source = WORK / archive.name.removesuffix(".tar.gz")
    changes.apply(source)
    shutil.copy(RECIPE / "wasi.h", source / "numpy/_core/src/multiarray/tournoi_wasi.h")
    shutil.copy(RECIPE / "pyconfig.h", HEADERS)
    return source


def configure(source: Path) -> None:
    commands = {
        "c": [*COMPILER, "c", f"-ffile-prefix-map={WORK}=."],
        "cpp": [*COMPILER, "c++", f"-ffile-prefix-map={WORK}=."],
        "ar": [str(ZIG), "ar"],
        "python": [sys.executable],
    }
    lists = {
        name: "[" + ", ".join(f"'''{word}'''" for word in command) + "]"
        for name, command in commands.items()
    }
    Path("cross.ini").write_text(CROSS_FILE.format(**lists), "utf-8")
    Path("python.json").write_text(json.dumps(TARGET_PYTHON))
    options = [
        "optimization=2",
        "blas=none",
        "lapack=none",
        f"python.build_config={WORK}/python.json",
    ]
    unused = ["optimization", "threading", "highway", "svml", "intel-sort"]
    options += [f"disable-{feature}=true" for feature in unused]
    meson = [sys.executable, source / "vendored-meson/meson/meson.py", "setup", BUILD, source]
    run(*meson, "--cross-file=cross.ini", "--buildtype=release", *(f"-D{one}" for one in options))


def installed() -> Iterator[tuple[Path, str]]:
    """Each file or folder that bots need, and its path in the package."""
    plan = json.loads((BUILD / "meson-info/intro-installed.json").read_text("utf-8"))
    for source, target in sorted(plan.items()):
        name = target.rpartition("-packages/")[2]
        if not LEFT_OUT.search(name):
            yield Path(source), name


def compile_extensions() -> None:
    reported = 0

    def follow(line: str) -> None:
        nonlocal reported
        if not (counts := re.match(r"\[(\d+)/(\d+)\]", line)):
            print(line)
        elif (tenths := 10 * int(counts[1]) // int(counts[2])) > reported:
            reported = tenths
            report_progress(f"{10 * tenths}% of its files")

    targets = [source.relative_to(BUILD) for source, _ in installed() if source.suffix == ".so"]
    run("ninja", "-C", BUILD, f"-j{os.cpu_count() or 1}", *targets, on_line=follow)


def compile_support() -> None:
    flags = "-target wasm32-wasi -mcpu=lime1 -OReleaseFast -fPIC -fstrip -fno-builtin"
    routines = ZIG.parent / "lib/compiler_rt.zig"
    run(ZIG, "build-obj", routines, *flags.split(), "-fno-compiler-rt", "-femit-bin=routines.o")
    run(*COMPILER, "c", "-O2", "-c", RECIPE / "no_exceptions.c", "-o", "no_exceptions.o")
    exports = [f"--export=__{name}" for name in COMPILER_ROUTINES.split()]
    library = SITE / f"extensions/_numpy_support{EXTENSION_SUFFIX}"
    run(*COMPILER, "c", "-shared", "-o", library, "routines.o", "no_exceptions.o", *exports)


def gather() -> None:
    for source, name in installed():
        is_extension = source.suffix == ".so"
        target = SITE / "extensions" / name.replace("/", ".") if is_extension else SITE / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            unwanted = shutil.ignore_patterns("tests", "*.pyi", "__pycache__")
            shutil.copytree(source, target, dirs_exist_ok=True, ignore=unwanted)
        else:
            shutil.copy(source, target)
    # The generated one describes this machine.
    shutil.copy(RECIPE / "config.py", SITE / "numpy/__config__.py")


def main() -> None:
    source = unpack()
    configure(source)
    compile_extensions()
    gather()
    compile_support()
    shutil.copy(source / "LICENSE.txt", SITE)
    shutil.make_archive("numpy", "zip", SITE)


if __name__ == "__main__":
    main()
