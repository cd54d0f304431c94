// What `throw` does. WASI's C++ library cannot unwind the stack, so a throw ends the game.
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

// The test that a catch clause makes. The library has it, but declares it in no public header.
struct tournoi_catcher : std::type_info {
    virtual void unused_1() const;
    virtual void unused_2() const;
    virtual bool can_catch(const std::type_info *thrown_type, void *&adjusted) const;
};

// The message of a thrown std::exception, or null for any other object.
static const char *message_of(void *thrown, const std::type_info *type) {
    auto catcher = reinterpret_cast<const tournoi_catcher *>(&typeid(std::exception));
    if (!catcher->can_catch(type, thrown)) return nullptr;
    return static_cast<std::exception *>(thrown)->what();
}

// In place of std::bad_alloc. Otherwise `new` gives null, and the bot overwrites its own memory.
__attribute__((constructor(101))) static void stop_when_memory_runs_out() {
    std::set_new_handler([] {
        std::fputs("\nmemory allocation of an object failed\n", stderr);
        std::abort();
    });
}

extern "C" {

void *__cxa_allocate_exception(size_t size) noexcept { return operator new(size); }

void __cxa_free_exception(void *thrown) noexcept { operator delete(thrown); }

// The host reads the last line.
void __cxa_throw(void *thrown, std::type_info *type, void (*)(void *)) {
    const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    std::fprintf(stderr, "\nexception thrown: %s", name ? name : type->name());
    const char *message = message_of(thrown, type);
    if (message && *message) {
        std::fputs(": ", stderr);
        for (; *message; message++) std::fputc(*message == '\n' ? ' ' : *message, stderr);
    }
    std::fputc('\n', stderr);
    std::abort();
}

// No handler ever runs, so `throw;` has nothing to throw again.
void __cxa_rethrow() { std::abort(); }
}
