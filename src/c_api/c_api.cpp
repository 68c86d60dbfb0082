#include <carcassonne/carcassonne.h>
#include <carcassonne/loadable.hpp>
#include <carcassonne/protocol.hpp>

struct carcassonne_engine {
  carcassonne::RequestHandler handler;
  std::string failure;
};

carcassonne_engine* carcassonne_create() {
  try {
    return new carcassonne_engine;
  } catch (...) {
    return nullptr;
  }
}

#ifndef __EMSCRIPTEN__
const char* carcassonne_load_module(carcassonne_engine* engine, const char* path) {
  if (engine == nullptr) return "the engine is NULL";
  if (path == nullptr) return "the path is NULL";
  try {
    try {
      engine->handler.add_expansion(carcassonne::load_module(path));
      return nullptr;
    } catch (const std::exception& error) {
      return (engine->failure = error.what()).c_str();
    }
  } catch (...) {
    return "the module could not be loaded";
  }
}
#endif

void carcassonne_set_game_limit(carcassonne_engine* engine, size_t games) {
  if (engine != nullptr) engine->handler.set_game_limit(games);
}

void carcassonne_destroy(carcassonne_engine* engine) { delete engine; }

const char* carcassonne_request(carcassonne_engine* engine, const char* request) {
  if (engine == nullptr) return R"({"ok":false,"error":"the engine is NULL"})";
  if (request == nullptr) return R"({"ok":false,"error":"the request is NULL"})";
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): a zero byte follows every reply
  return engine->handler.handle(request).data();
}
