"""cc.py ZIG c|c++ ARGUMENTS: zig's clang and linker, as the compiler that meson expects.

Nothing is linked to a library. componentize-py finds each symbol by name, in its own libc, libc++
and libpython.
"""

import os
import sys

LINKER_FLAGS = """
    -shared --experimental-pic --strip-all --threads=1 --unresolved-symbols=import-dynamic
    --export-if-defined=__wasm_call_ctors
"""
COMPILER_FLAGS = """
    --target=wasm32-wasip1 -nostdinc -fPIC -msimd128 -Wno-unused-command-line-argument
    -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
    -D_WASI_EMULATED_GETPID
"""
# How componentize-py's libc++ was configured.
LIBCPP_SETTINGS = """
    ABI_VERSION=2 ABI_NAMESPACE=__2 HAS_THREADS=0 HAS_MONOTONIC_CLOCK HAS_MUSL_LIBC HAS_FILESYSTEM=0
    HAS_LOCALIZATION HAS_UNICODE HAS_WIDE_CHARACTERS PSTL_BACKEND_SERIAL
    HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE
"""
# numpy asks whether libc has these, and WASI's does not.
MISSING_FUNCTIONS = ["fallocate", "backtrace", "madvise"]


def link(arguments: list[str]) -> list[str]:
    inputs = [one for one in arguments if one.endswith((".o", ".a")) or one.startswith("--export")]
    return ["wasm-ld", *LINKER_FLAGS.split(), "-o", arguments[arguments.index("-o") + 1], *inputs]


def compile_source(library: str, language: str, arguments: list[str]) -> list[str]:
    flags = COMPILER_FLAGS.split()
    headers = ["include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl"]
    if language == "c++":
        headers = ["libcxx/include", "libcxxabi/include", *headers]
        flags += ["--driver-mode=g++", *(f"-D_LIBCPP_{one}" for one in LIBCPP_SETTINGS.split())]
    flags += [f"-isystem{library}/{name}" for name in headers]
    # Some of meson's questions are answered by a warning.
    if not any(one.startswith("-Werror") for one in arguments):
        flags.append("-w")
    if not {"-c", "-E", "--version"} & set(arguments):
        # Meson asks whether a program links. With no libc to link, what compiles is taken to.
        flags.append("-c")
        if any(uses_a_missing_function(one) for one in arguments if one.endswith(".c")):
            sys.exit(1)
    unwanted = ("-pthread", "-ftrapping-math", "-Wl,", "-l")
    return ["clang", *flags, *(one for one in arguments if not one.startswith(unwanted))]


def uses_a_missing_function(path: str) -> bool:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    return any(name in source for name in MISSING_FUNCTIONS)


def main(zig: str, language: str, *given: str) -> None:
    arguments = list(given)
    if "-Wl,--version" in arguments:
        command = ["wasm-ld", "--version"]
    elif "-shared" in arguments:
        command = link(arguments)
    else:
        command = compile_source(f"{os.path.dirname(zig)}/lib", language, arguments)
    os.execv(zig, [zig, *command])


if __name__ == "__main__":
    main(*sys.argv[1:])
