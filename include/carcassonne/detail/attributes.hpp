// Hints for the optimiser. A compiler that does not know them gets none.
#pragma once

#ifdef __GNUC__
#define CARCASSONNE_ALWAYS_INLINE [[gnu::always_inline]]
#define CARCASSONNE_NEVER_INLINE [[gnu::noinline]]
#define CARCASSONNE_INLINE_ALL_CALLS [[gnu::flatten]]
#define CARCASSONNE_ASSUME(condition) ((condition) ? void() : __builtin_unreachable())
#else
#define CARCASSONNE_ALWAYS_INLINE
#define CARCASSONNE_NEVER_INLINE
#define CARCASSONNE_INLINE_ALL_CALLS
#define CARCASSONNE_ASSUME(condition) void(condition)
#endif
