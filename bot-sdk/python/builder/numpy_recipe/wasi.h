// The functions that changes.py makes numpy call.
#include <stdio.h>

#include "arrayobject.h"

// Takes a result made of 32-bit positions or counts, and gives it with 64 bits, as at home.
// Otherwise `1 << np.argmax(cells)` would be 0 for half of an Othello board.
static inline PyObject *widened(PyObject *result) {
    if (result == NULL) return NULL;
    if (PyTuple_CheckExact(result)) {
        for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(result); i++) {
            PyObject *item = widened(PyTuple_GET_ITEM(result, i));
            PyTuple_SET_ITEM(result, i, item);
            if (item == NULL) {
                Py_DECREF(result);
                return NULL;
            }
        }
        return result;
    }
    int is_array = PyArray_Check(result);
    if (is_array && PyArray_TYPE((PyArrayObject *)result) != NPY_INTP) return result;
    PyArray_Descr *int64 = PyArray_DescrFromType(NPY_INT64);
    PyObject *wide = is_array ? PyArray_CastToType((PyArrayObject *)result, int64, 0)
                              : PyArray_Return((PyArrayObject *)PyArray_FromScalar(result, int64));
    Py_DECREF(result);
    return wide;
}

// Reads positions given in any integer type. numpy itself refuses to narrow 64 bits to 32.
static inline PyObject *as_positions(PyObject *given, int least_depth, int most_depth) {
    int flags = NPY_ARRAY_DEFAULT | NPY_ARRAY_SAME_KIND_CASTING;
    return PyArray_FromAny(given, PyArray_DescrFromType(NPY_INTP), least_depth, most_depth, flags, NULL);
}

// A bot's files are Python objects with no descriptor, so C's streams call their methods.
static inline ssize_t read_python_file(void *file, char *buffer, size_t size) {
    PyObject *view = PyMemoryView_FromMemory(buffer, size, PyBUF_WRITE);
    PyObject *count = PyObject_CallMethod(file, "readinto", "N", view);
    ssize_t done = count ? PyLong_AsSsize_t(count) : -1;
    Py_XDECREF(count);
    return done;
}

static inline ssize_t write_python_file(void *file, const char *buffer, size_t size) {
    PyObject *view = PyMemoryView_FromMemory((char *)buffer, size, PyBUF_READ);
    PyObject *count = PyObject_CallMethod(file, "write", "N", view);
    ssize_t done = count ? PyLong_AsSsize_t(count) : -1;
    Py_XDECREF(count);
    return done;
}

static inline int seek_python_file(void *file, off_t *offset, int whence) {
    PyObject *position = PyObject_CallMethod(file, "seek", "Li", (long long)*offset, whence);
    if (position == NULL) return -1;
    *offset = PyLong_AsLongLong(position);
    Py_DECREF(position);
    return 0;
}

// numpy takes a file opened as text too, and then works on its bytes.
static inline FILE *open_stream(PyObject *file, const char *mode) {
    PyObject *flushed = PyObject_CallMethod(file, "flush", NULL);
    if (flushed == NULL) return NULL;
    Py_DECREF(flushed);
    PyObject *bytes;
    if (PyObject_GetOptionalAttrString(file, "buffer", &bytes) < 0) return NULL;
    // `file` keeps its buffer alive.
    Py_XDECREF(bytes);
    cookie_io_functions_t methods = {read_python_file, write_python_file, seek_python_file, NULL};
    FILE *stream = fopencookie(bytes ? bytes : file, mode, methods);
    if (stream == NULL) PyErr_NoMemory();
    return stream;
}

// Closing writes what is waiting, and gives back to the file what was read ahead.
static inline int close_stream(FILE *stream) {
    fclose(stream);
    return PyErr_Occurred() ? -1 : 0;
}
