// Keeps the game's seed out of Python's sight until the bot first needs it.
//
// Up to that moment, a game runs the same instructions whatever its seed. The host can then play it
// once, and know how its repeats would go.
#include <string.h>
#include <time.h>

#include "shim.h"

// The host sets a higher bit, so that every seed is an integer of the same size.
static const unsigned long long SEED_BITS = (1ULL << 53) - 1;

static unsigned long long kept_seed;
// The generator behind the functions of `random`.
static PyObject *generator;

PyObject *read_seed(PyObject *module, PyObject *none) {
    // The date follows from the seed too, so reading it tells the host.
    time(NULL);
    return Py_BuildValue("K", kept_seed);
}

typedef PyObject *Method(PyObject *self, PyObject *argument);
typedef PyObject *FastMethod(PyObject *self, PyObject *const *arguments, long count);
enum { RANDOM, GETRANDBITS, GETSTATE, SEED, SETSTATE, METHOD_COUNT };
static struct { const char *name; void *function; } methods[METHOD_COUNT];

// A second call puts the originals back, so that later draws cost nothing more.
static void swap_methods(void) {
    PyObject *base = PyType_GetSlot(generator->type, Py_tp_base);
    for (int i = 0; i < METHOD_COUNT; i++) {
        PyMethodDef *method = PyType_GetSlot(base, Py_tp_methods);
        while (strcmp(method->name, methods[i].name)) method++;
        void *previous = method->function;
        method->function = methods[i].function;
        methods[i].function = previous;
    }
}

static PyObject *after_seeding(int index, PyObject *self, PyObject *argument) {
    Method *original = methods[index].function;
    if (self == generator) {
        FastMethod *set_seed = methods[SEED].function;
        PyObject *seed = read_seed(NULL, NULL), *none = seed ? set_seed(self, &seed, 1) : NULL;
        Py_DecRef(seed);
        if (!none) return NULL;
        swap_methods();
    }
    return original(self, argument);
}

static PyObject *first_random(PyObject *self, PyObject *none) { return after_seeding(RANDOM, self, none); }
static PyObject *first_bits(PyObject *self, PyObject *count) { return after_seeding(GETRANDBITS, self, count); }
static PyObject *first_state(PyObject *self, PyObject *none) { return after_seeding(GETSTATE, self, none); }

// A bot that sets the generator itself never needs the game's seed.
static PyObject *once_set(PyObject *self, PyObject *result) {
    if (result && self == generator) swap_methods();
    return result;
}

static PyObject *own_seed(PyObject *self, PyObject *const *arguments, long count) {
    return once_set(self, ((FastMethod *)methods[SEED].function)(self, arguments, count));
}

static PyObject *own_state(PyObject *self, PyObject *state) {
    return once_set(self, ((Method *)methods[SETSTATE].function)(self, state));
}

PyObject *seed_on_first_use(PyObject *module, PyObject *given) {
    const char *names[] = {"random", "getrandbits", "getstate", "seed", "setstate"};
    void *functions[] = {first_random, first_bits, first_state, own_seed, own_state};
    for (int i = 0; i < METHOD_COUNT; i++) methods[i].name = names[i], methods[i].function = functions[i];
    generator = given;
    return Py_BuildValue("");
}

// Watching begins only now, since componentize-py seeds the generator before its first call.
PyObject *keep_seed(PyObject *module, PyObject *seed) {
    kept_seed = PyLong_AsUnsignedLongLong(seed) & SEED_BITS;
    swap_methods();
    return Py_BuildValue("");
}
