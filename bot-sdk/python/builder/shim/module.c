#include "shim.h"

__attribute__((visibility("default"))) PyObject *PyInit__shim(void) {
    static PyMethodDef methods[] = {
        {"show_this_machine", show_this_machine, METH_NOARGS},
        {"on_large_stack", on_large_stack, METH_FASTCALL},
        {"keep_seed", keep_seed, METH_O},
        {"read_seed", read_seed, METH_NOARGS},
        {"seed_on_first_use", seed_on_first_use, METH_O},
        {0},
    };
    static PyModuleDef module = {.object = {1}, .name = "_shim", .methods = methods};
    return PyModuleDef_Init(&module);
}
