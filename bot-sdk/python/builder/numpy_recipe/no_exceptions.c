// componentize-py's C++ library has no exceptions. numpy throws only when it is out of memory,
// so a throw traps, and the host reports the memory that it refused.
#define EXPORTED __attribute__((visibility("default")))

EXPORTED void *__cxa_allocate_exception(unsigned long size) { __builtin_trap(); }
EXPORTED void __cxa_throw(void *object, void *type, void *destructor) { __builtin_trap(); }
