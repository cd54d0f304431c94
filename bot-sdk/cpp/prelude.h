// `tournoi build` includes this before each file of a C++ bot.

// The standard library checks v[i], front(), top() and the like, as the compiler checks arrays.
#if __clang_major__ < 15
extern "C" [[noreturn]] void tournoi_fail(const char *mistake);
#define _LIBCPP_ASSERT(holds, mistake) ((holds) ? (void)0 : ::tournoi_fail(mistake))
#elif __clang_major__ < 18
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif

// It gives ia its C name, even where the bot leaves out extern "C".
#include "tournoi.h"

// Each catch gets a warning, which the compiler keeps quiet inside the standard library's own headers.
#define TOURNOI_PRAGMA(text) _Pragma(#text)
#define TOURNOI_WARN(text) TOURNOI_PRAGMA(GCC warning text)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define catch TOURNOI_WARN(TOURNOI_CATCH_WARNING) catch
#pragma clang diagnostic pop
