// Makes every build of the runtime behave alike.
//
// The constructor runs before Python starts. It fixes the hash seed, and hides this machine's disk
// order, time and randomness until the snapshot is sealed. libc's functions cannot be overridden,
// since the first library to export a name wins, so it edits CPython's method tables.
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shim.h"

enum { MAX_PATHS = 2048, MAX_PATH_BYTES = 119 };

// Every path in the folders that componentize-py mounts, sorted within each folder.
static struct { char text[MAX_PATH_BYTES]; char is_folder; } paths[MAX_PATHS];
static int path_count;

static int by_text(const void *one, const void *other) { return strcmp(one, other); }

static void add_path(const char *folder, const char *name, int is_folder) {
    char *text = paths[path_count].text;
    if (path_count == MAX_PATHS || snprintf(text, MAX_PATH_BYTES, "%s/%s", folder, name) >= MAX_PATH_BYTES) {
        fprintf(stderr, "shim.c has no room for %s/%s\n", folder, name);
        abort();
    }
    paths[path_count++].is_folder = is_folder;
}

// Done while the heap is still empty, since `readdir` allocates in the disk's order.
static void list_all_paths(void) {
    add_path("", "python", 1);
    add_path("", "world", 1);
    add_path("", "bundled", 1);
    char numbered[16];
    for (int number = 0; sprintf(numbered, "/%d", number), access(numbered, F_OK) == 0; number++)
        add_path("", numbered + 1, 1);
    for (int i = 0; i < path_count; i++) {
        if (!paths[i].is_folder) continue;
        int first = path_count;
        DIR *folder = opendir(paths[i].text);
        for (struct dirent *entry; (entry = readdir(folder));)
            if (entry->d_name[0] != '.') add_path(paths[i].text, entry->d_name, entry->d_type == DT_DIR);
        closedir(folder);
        qsort(paths + first, path_count - first, sizeof *paths, by_text);
    }
}

// Gives -1, with an exception set, if there is no such path.
static int find_path(PyObject *path) {
    const char *text = PyUnicode_AsUTF8(path);
    for (int i = 0; text && i < path_count; i++)
        if (!strcmp(paths[i].text, text)) return i;
    errno = ENOENT;
    PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, path);
    return -1;
}

static PyObject *fixed_listdir(PyObject *module, PyObject *const *arguments, long count, PyObject *keywords) {
    int folder = find_path(count ? arguments[0] : module);
    if (folder < 0) return NULL;
    size_t length = strlen(paths[folder].text);
    PyObject *names = PyList_New(0);
    for (int i = 0; i < path_count; i++) {
        const char *text = paths[i].text;
        if (strncmp(text, paths[folder].text, length) || strrchr(text, '/') != text + length) continue;
        PyObject *name = Py_BuildValue("s", text + length + 1);
        PyList_Append(names, name);
        Py_DecRef(name);
    }
    return names;
}

static PyObject *fixed_stat(PyObject *module, PyObject *const *arguments, long count, PyObject *keywords) {
    int found = find_path(count ? arguments[0] : module);
    if (found < 0) return NULL;
    int mode = paths[found].is_folder ? S_IFDIR : S_IFREG;
    return PyObject_CallMethod(module, "stat_result", "((iiiiiiiiii))", mode, 0, 0, 1, 0, 0, 0, 0, 0, 0);
}

static PyObject *zero_bytes(PyObject *module, PyObject *size) { return PyObject_CallOneArg(&PyBytes_Type, size); }
static PyObject *zero_seconds(PyObject *module, PyObject *none) { return Py_BuildValue("d", 0.0); }
static PyObject *zero_nanoseconds(PyObject *module, PyObject *none) { return Py_BuildValue("i", 0); }

static struct { const char *module, *name; void *function; } replacements[] = {
    {"posix", "listdir", fixed_listdir},
    {"posix", "stat", fixed_stat},
    {"posix", "lstat", fixed_stat},
    {"posix", "urandom", zero_bytes},
    {"time", "time", zero_seconds},
    {"time", "time_ns", zero_nanoseconds},
    {"time", "monotonic", zero_seconds},
    {"time", "monotonic_ns", zero_nanoseconds},
    {"time", "perf_counter", zero_seconds},
    {"time", "perf_counter_ns", zero_nanoseconds},
};

// A second call puts the originals back.
static void swap_functions(void) {
    for (size_t i = 0; i < sizeof replacements / sizeof *replacements; i++) {
        struct BuiltinModule *module = PyImport_Inittab;
        while (strcmp(module->name, replacements[i].module)) module++;
        PyMethodDef *method = module->init()->methods;
        while (strcmp(method->name, replacements[i].name)) method++;
        void *previous = method->function;
        method->function = replacements[i].function;
        replacements[i].function = previous;
    }
}

__attribute__((constructor)) static void hide_this_machine(void) {
    setenv("PYTHONHASHSEED", "0", 1);
    setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
    list_all_paths();
    swap_functions();
}

PyObject *show_this_machine(PyObject *module, PyObject *none) {
    swap_functions();
    return Py_BuildValue("");
}
