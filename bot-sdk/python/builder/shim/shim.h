// The extension module `_shim`, which both runtimes have.
#include <stddef.h>

// The little of CPython that the shim needs. Its headers would cost a download from conda-forge.
typedef struct { long references; void *type; } PyObject;
typedef struct { const char *name; void *function; int flags; const char *doc; } PyMethodDef;
typedef struct {
    PyObject object;
    void *init, *index, *copy;
    const char *name, *doc;
    long size;
    PyMethodDef *methods;
    void *slots, *traverse, *clear, *free;
} PyModuleDef;
enum { METH_NOARGS = 4, METH_O = 8, METH_FASTCALL = 0x80, Py_tp_base = 48, Py_tp_methods = 64 };
extern struct BuiltinModule { const char *name; PyModuleDef *(*init)(void); } *PyImport_Inittab;
extern PyObject *PyExc_OSError, PyBytes_Type, PyList_Type;
void *PyType_GetSlot(PyObject *type, int slot);
PyObject *Py_BuildValue(const char *format, ...);
PyObject *PyErr_SetFromErrnoWithFilenameObject(PyObject *type, PyObject *path);
PyObject *PyList_New(long length);
PyObject *PyModuleDef_Init(PyModuleDef *definition);
PyObject *PyObject_CallMethod(PyObject *object, const char *name, const char *format, ...);
PyObject *PyObject_CallOneArg(PyObject *function, PyObject *argument);
const char *PyUnicode_AsUTF8(PyObject *text);
int PyList_Append(PyObject *list, PyObject *item);
unsigned long long PyLong_AsUnsignedLongLong(PyObject *number);
void Py_DecRef(PyObject *object);
void *PyThreadState_Get(void);
PyObject *PyErr_NoMemory(void);
PyObject *PyObject_Vectorcall(PyObject *function, PyObject *const *arguments, size_t count, PyObject *keywords);

// repeatable.c
PyObject *show_this_machine(PyObject *module, PyObject *none);
// seed.c
PyObject *keep_seed(PyObject *module, PyObject *seed);
PyObject *read_seed(PyObject *module, PyObject *none);
PyObject *seed_on_first_use(PyObject *module, PyObject *generator);
// stack.c
PyObject *on_large_stack(PyObject *module, PyObject *const *arguments, long count);
