/* The C API: the requests of docs/protocol.md, from any language. docs/c-api.md is the guide. */
#ifndef CARCASSONNE_CARCASSONNE_H
#define CARCASSONNE_CARCASSONNE_H

#if defined(_WIN32) && defined(carcassonne_c_EXPORTS)
#define CARCASSONNE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CARCASSONNE_API __attribute__((visibility("default")))
#else
#define CARCASSONNE_API
#endif

#include <stddef.h> /* NOLINT(modernize-deprecated-headers) */

#ifdef __cplusplus
extern "C" {
#endif

/** Holds the open games. One engine serves one thread at a time, and engines share no game. */
typedef struct carcassonne_engine carcassonne_engine;

/** Makes an engine with the bundled expansions and no game. Returns NULL if memory runs out. */
CARCASSONNE_API carcassonne_engine* carcassonne_create(void);

/** Loads a module's file into the engine, for the games that start from now on. This runs the
 * file's code, so pass only a path that the user has named. Returns NULL on success, or else the
 * reason, which is the engine's and is valid until the next call with that engine. */
CARCASSONNE_API const char* carcassonne_load_module(carcassonne_engine* engine, const char* path);

/** Sets how many games may be open at once, which is 100,000 at first. Games that are open already
 * stay open. Does nothing for NULL. */
CARCASSONNE_API void carcassonne_set_game_limit(carcassonne_engine* engine, size_t games);

/** Frees the engine, its games and its latest reply. Does nothing for NULL. */
CARCASSONNE_API void carcassonne_destroy(carcassonne_engine* engine);

/** Answers one request. Both are JSON in UTF-8, ended by a zero byte. The reply is never NULL: any
 * failure, a NULL argument included, gives {"ok":false,"error":...}.
 *
 * The request stays yours. The reply is the engine's, so do not free it; it is valid until the next
 * call with that engine. */
CARCASSONNE_API const char* carcassonne_request(carcassonne_engine* engine, const char* request);

#ifdef __cplusplus
}
#endif

#endif
