// The request handler behind `carcassonne serve`, the C API and WebAssembly. docs/protocol.md
// describes the requests.
#pragma once

#include <carcassonne/model/move.hpp>
#include <carcassonne/module/catalog.hpp>

#include <functional>

namespace carcassonne {

/// The version of the protocol that `hello` reports.
inline constexpr int protocol_version = 1;

class Game;
class State;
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
  /// Closes this handler's games, and takes over those of the other.
  RequestHandler& operator=(RequestHandler&&) noexcept;
  ~RequestHandler();

  /// Answers one JSON object with another, which has no line break in it. A request that fails gets
  /// `{"ok":false,"error":...,"code":...}` and leaves every game as it was. The reply is valid
  /// until the next call, and a zero byte follows it.
  std::string_view handle(std::string_view request) noexcept;

  /// Hands a game to the handler under that name, in place of any that has it. It throws a
  /// LimitError if too many games are open.
  void open(std::string_view name, Game game);
  /// Closes the game of that name and returns it. It throws an InputError if there is none.
  Game take(std::string_view name);
  /// Sets the SearchLimits::stop of every request in which a bot thinks about a game.
  void set_stop(std::function<bool()> stop);

  /// Adds an expansion for the games that start from now on. No request can do this. It throws a
  /// ConflictError if the name is taken, except that a bundled expansion of that name is replaced.
  void add_expansion(Expansion expansion);

  /// Sets how many games may be open at once, which is limits::open_games at first. Games that are
  /// open already stay open, even if there are more of them.
  void set_game_limit(std::size_t games);

 private:
  std::unique_ptr<protocol::Session> session_;
};

/// Returns a move that is legal in the state, as the protocol writes it.
std::string to_json(const State& state, Move move);
/// Reads a move as the protocol writes it. The move need not be legal, but this throws an
/// InputError if it is malformed or names what the state does not have.
Move parse_move(const State& state, std::string_view json);

}  // namespace carcassonne
