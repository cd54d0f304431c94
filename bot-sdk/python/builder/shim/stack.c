// Gives bots room to recurse through functions written in C, such as `functools.cache`.
//
// C's variables live on a stack in memory, and componentize-py's has 1 MiB: about 2,000 such calls.
// Calls also use the host's own stack, whose overflow is a trap with no line. So the larger stack
// is kept small enough to run out before that one, which gives an ordinary RecursionError.
// `host/src/engine.rs` has the host's size.
#include <stdlib.h>
#include <string.h>

#include "shim.h"

enum {
    LARGE_STACK_BYTES = 4 << 20,
    // `list.sort` keeps 2 KiB of variables, so recursion through it gets a few stacks more.
    SORT_STACK_BYTES = 1 << 20,
    MAX_SORT_STACKS = 4,
    ROOM_TO_SORT_BYTES = 64 << 10,
    // CPython raises RecursionError two of these from the end, and gives up one from the end.
    MARGIN_BYTES = 8 << 10,
};

// As in CPython's thread state.
typedef struct { char *top, *soft_limit, *hard_limit; } Bounds;
typedef PyObject *Function(PyObject *first, PyObject *const *arguments, size_t count, PyObject *keywords);

extern char __stack_high;
__asm__(".globaltype __stack_pointer, i32");

// CPython 3.14.0 has no call that sets them, so they are found by their first value.
static Bounds *bounds(void) {
    static Bounds *found;
    if (!found) {
        char **word = PyThreadState_Get();
        while (word[0] != &__stack_high || word[1] - word[2] != MARGIN_BYTES) word++;
        found = (Bounds *)word;
    }
    return found;
}

static inline char *stack_pointer(void) {
    char *pointer;
    __asm__ volatile("global.get __stack_pointer\nlocal.set %0" : "=r"(pointer));
    return pointer;
}

static inline void set_stack_pointer(char *pointer) {
    __asm__ volatile("local.get %0\nglobal.set __stack_pointer" : : "r"(pointer) : "memory");
}

static PyObject *call_on(char *stack, size_t size, Function *function, PyObject *first,
                         PyObject *const *arguments, size_t count, PyObject *keywords) {
    Bounds *current = bounds();
    char *top = current->top, *soft_limit = current->soft_limit, *pointer = stack_pointer();
    *current = (Bounds){stack + size, stack + 2 * MARGIN_BYTES, stack + MARGIN_BYTES};
    set_stack_pointer(stack + size);
    PyObject *result = function(first, arguments, count, keywords);
    set_stack_pointer(pointer);
    *current = (Bounds){top, soft_limit, soft_limit - MARGIN_BYTES};
    return result;
}

// `on_large_stack(function, *arguments)`. Calls to it must not nest.
PyObject *on_large_stack(PyObject *module, PyObject *const *arguments, long count) {
    static _Alignas(16) char stack[LARGE_STACK_BYTES];
    return call_on(stack, sizeof stack, PyObject_Vectorcall, arguments[0], arguments + 1, count - 1, NULL);
}

static Function *plain_sort;

static PyObject *sort(PyObject *list, PyObject *const *arguments, size_t count, PyObject *keywords) {
    static int stack_count;
    if (stack_pointer() - bounds()->soft_limit > ROOM_TO_SORT_BYTES || stack_count == MAX_SORT_STACKS)
        return plain_sort(list, arguments, count, keywords);
    char *stack = aligned_alloc(16, SORT_STACK_BYTES);
    if (!stack) return PyErr_NoMemory();
    stack_count++;
    PyObject *result = call_on(stack, SORT_STACK_BYTES, plain_sort, list, arguments, count, keywords);
    stack_count--;
    free(stack);
    return result;
}

__attribute__((constructor)) static void replace_sort(void) {
    PyMethodDef *method = PyType_GetSlot(&PyList_Type, Py_tp_methods);
    while (strcmp(method->name, "sort")) method++;
    plain_sort = method->function;
    method->function = sort;
}
