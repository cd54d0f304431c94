#include "shim.h"

__attribute__((visibility("default"))) PyObject *PyInit__shim(void) {
    static PyMethodDef methods[] = {
        {"show_this_machine", show_this_machine, METH_NOARGS},
        {"on_large_stack", on_large_stack, METH_FASTCALL},
        {0},
    };
    static PyModuleDef module = {.object = {1}, .name = "_shim", .methods = methods};
    return PyModuleDef_Init(&module);
}
