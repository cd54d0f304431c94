"""Our changes to numpy's source.

On wasm32, numpy's default integer and its positions have 32 bits, so `np.array([1]) << 40` would
silently be 0. These changes give bots 64 bits, as on their own computers, and let numpy read and
write files that live in a bot's memory. The functions that they call are in `wasi.h`.
"""

from __future__ import annotations

from pathlib import Path

ARRAYS = "_core/src/multiarray"
UFUNCS = "_core/src/umath/ufunc_object.c"

# A file, some text, and what replaces that text wherever it appears.
Change = tuple[str, str, str]

DEFAULT_INTEGER: list[Change] = [
    ("_core/include/numpy/npy_2_compat.h", "NPY_DEFAULT_INT NPY_INTP", "NPY_DEFAULT_INT NPY_INT64"),
    (
        "_core/_type_aliases.py",
        '"int_": "intp",\n    "uint": "uintp",',
        '"int_": "int64", "intp": "int64", "long": "int64",\n'
        '    "uint": "uint64", "uintp": "uint64", "ulong": "uint64",',
    ),
    (f"{ARRAYS}/abstractdtypes.c", "FromType(NPY_INTP)", "FromType(NPY_INT64)"),
    (f"{ARRAYS}/abstractdtypes.c", "&PyArray_IntpDType", "&PyArray_Int64DType"),
    (f"{ARRAYS}/convert_datatype.c", "NewFromType(NPY_INTP)", "NewFromType(NPY_INT64)"),
    (
        f"{ARRAYS}/ctors.c",
        "dtype = PyArray_DescrFromType(NPY_INTP)",
        "dtype = PyArray_DescrFromType(NPY_INT64)",
    ),
    (f"{ARRAYS}/descriptor.c", "FromType(NPY_INTP)", "FromType(NPY_INT64)"),
    (UFUNCS, "typenum = NPY_INTP", "typenum = NPY_INT64"),
    (UFUNCS, "typenum = NPY_UINTP", "typenum = NPY_UINT64"),
    (UFUNCS, "PyArray_ITEMSIZE(arr) < sizeof(npy_intp)", "PyArray_ITEMSIZE(arr) < 8"),
    (UFUNCS, "descr = PyArray_DescrFromType(NPY_INTP)", "descr = PyArray_DescrFromType(NPY_INT64)"),
    (UFUNCS, "PyArray_TYPE(out_op[i]) != NPY_LONG", "PyArray_TYPE(out_op[i]) != NPY_INT64"),
    (
        UFUNCS,
        "*(npy_intp *)in = val;\n        dt = PyArray_DescrFromType(NPY_INTP)",
        "*(npy_int64 *)in = val;\n        dt = PyArray_DescrFromType(NPY_INT64)",
    ),
    (
        "_core/src/npymath/npy_math_internal.h.src",
        "(size_t)b < sizeof(a)",
        "(npy_uint64)b < sizeof(a)",
    ),
]

# Each of these calls gives positions or counts to Python.
WIDENED_CALLS = {
    "methods.c": [
        "PyArray_ArgSort(self, axis, sortkind)",
        "PyArray_ArgPartition(self, ktharray, axis, sortkind)",
        "PyArray_SearchSorted(self, keys, side, sorter)",
        "PyArray_Nonzero(self)",
    ],
    "multiarraymodule.c": [
        "PyArray_Scalar(&count, descr, NULL)",
        "PyArray_Nonzero(arr)",
        "PyArray_LexSort(obj, axis)",
    ],
    "compiled_base.c": ["(PyObject *)ans", "PyArray_Return(ret)", "PyArray_Return(view)"],
}

POSITIONS: list[Change] = [
    *(
        (f"{ARRAYS}/{file}", call, f"widened({call})")
        for file, calls in WIDENED_CALLS.items()
        for call in calls
    ),
    (
        f"{ARRAYS}/methods.c",
        "WithKeepdims(self, axis, out, keepdims);",
        "WithKeepdims(self, axis, out, keepdims);\n    if (out == NULL) ret = widened(ret);",
    ),
    (
        f"{ARRAYS}/calculation.c",
        "NPY_ARRAY_CARRAY | NPY_ARRAY_WRITEBACKIFCOPY",
        "NPY_ARRAY_CARRAY | NPY_ARRAY_WRITEBACKIFCOPY | NPY_ARRAY_SAME_KIND_CASTING",
    ),
    (
        f"{ARRAYS}/item_selection.c",
        "PyArray_ContiguousFromAny(op, NPY_INTP, 0, 1)",
        "as_positions(op, 0, 1)",
    ),
    (
        f"{ARRAYS}/item_selection.c",
        f"PyArray_ContiguousFromAny(indices0,\n{' ' * 57}NPY_INTP, 0, 0)",
        "as_positions(indices0, 0, 0)",
    ),
    (
        f"{ARRAYS}/item_selection.c",
        "PyArray_FROM_OT((PyObject *)ip, NPY_INTP)",
        "as_positions((PyObject *)ip, 0, 0)",
    ),
    (
        f"{ARRAYS}/item_selection.c",
        f"PyArray_FromArray(ap3,\n{' ' * 36}PyArray_DescrFromType(NPY_INTP),\n"
        f"{' ' * 36}NPY_ARRAY_ALIGNED | NPY_ARRAY_NOTSWAPPED)",
        "as_positions((PyObject *)ap3, 0, 0)",
    ),
    (
        UFUNCS,
        "indtype, 1, 1, NPY_ARRAY_CARRAY,",
        "indtype, 1, 1, NPY_ARRAY_CARRAY | NPY_ARRAY_SAME_KIND_CASTING,",
    ),
]

RANDOM: list[Change] = [
    ("random/mtrand.pyx", 'np.dtype("long")', 'np.dtype("int64")'),
    ("random/mtrand.pyx", "x.astype('l', casting='unsafe')", "x"),
    ("random/mtrand.pyx", "size=size, dtype='l')", "size=size, dtype='int64')"),
    # C fills these arrays with its own `long`, which still has 32 bits.
    ("random/mtrand.pyx", "np.empty(size, np.long)", "np.empty(size, 'l')"),
    ("random/mtrand.pyx", "np.empty(it.shape, np.long)", "np.empty(it.shape, 'l')"),
    (
        "random/mtrand.pyx",
        "multin = np.zeros(shape, dtype=np.long)",
        "multin = np.zeros(shape, 'l')",
    ),
    ("random/mtrand.pyx", "return multin", "return multin.astype(np.int64)"),
    (
        "random/mtrand.pyx",
        "NEXT(it)\n\n            return randoms",
        "NEXT(it)\n\n            return randoms.astype(np.int64)",
    ),
    (
        "random/mtrand.pyx",
        "&self._binomial)\n\n        return randoms",
        "&self._binomial)\n\n        return randoms.astype(np.int64)",
    ),
]

FILES: list[Change] = [
    # WASI cannot map a file. For reading, a copy does as well.
    ("lib/_npyio_impl.py", "if mmap_mode:", 'if mmap_mode in ("r+", "w+"):'),
    (f"{ARRAYS}/methods.c", 'npy_PyFile_Dup2(file, "wb", &orig_pos)', 'open_stream(file, "wb")'),
    (f"{ARRAYS}/methods.c", "npy_PyFile_DupClose2(file, fd, orig_pos)", "close_stream(fd)"),
    (
        f"{ARRAYS}/multiarraymodule.c",
        'npy_PyFile_Dup2(file, "rb", &orig_pos)',
        'open_stream(file, "rb")',
    ),
    (
        f"{ARRAYS}/multiarraymodule.c",
        "npy_PyFile_DupClose2(file, fp, orig_pos)",
        "close_stream(fp)",
    ),
]

# The Fortran tool is left out, so `from numpy import *` must not ask for it.
NO_FORTRAN: list[Change] = [("__init__.py", '"f2py", "test", "rec"', '"test", "rec"')]

INCLUDES: list[Change] = [
    (
        f"{ARRAYS}/{file}",
        '#include "common.h"\n',
        '#include "common.h"\n#include "tournoi_wasi.h"\n',
    )
    for file in [*WIDENED_CALLS, "calculation.c", "item_selection.c"]
]


def apply(source: Path) -> None:
    for name, old, new in DEFAULT_INTEGER + POSITIONS + RANDOM + FILES + NO_FORTRAN + INCLUDES:
        path = source / "numpy" / name
        text = path.read_text("utf-8")
        if old not in text:
            raise SystemExit(f"numpy's {name} no longer holds {old!r}")
        path.write_text(text.replace(old, new), "utf-8")
