// The request handler behind `carcassonne serve`, the C API and WebAssembly. docs/protocol.md
// describes the requests.
#pragma once

#include <carcassonne/module/catalog.hpp>

namespace carcassonne {

/// The version of the protocol that `hello` reports.
inline constexpr int protocol_version = 1;

namespace protocol {
class Session;
}

/// Answers requests about the games that it holds. Use one handler from one thread at a time.
class RequestHandler {
 public:
  /// Makes a handler with no open game, which plays the expansions of this catalog.
  explicit RequestHandler(Catalog catalog = bundled_expansions());
  /// Takes over the other handler's games. The other must not handle any further request.
  RequestHandler(RequestHandler&&) noexcept;
  RequestHandler& operator=(RequestHandler&&) noexcept;
  ~RequestHandler();

  /// Answers one JSON object with another, which has no line break in it. A request that fails gets
  /// `{"ok":false,"error":...,"code":...}` and leaves every game as it was. The reply is valid
  /// until the next call, and a zero byte follows it.
  std::string_view handle(std::string_view request) noexcept;

  /// Adds an expansion for the games that start from now on. No request can do this. It throws a
  /// ConflictError if the name is taken.
  void add_expansion(Expansion expansion);

  /// Sets how many games may be open at once, which is limits::open_games at first. Games that are
  /// open already stay open, even if there are more of them.
  void set_game_limit(std::size_t games);

 private:
  std::unique_ptr<protocol::Session> session_;
};

}  // namespace carcassonne
