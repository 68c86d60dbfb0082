// Another program as an Engine, through the protocol of docs/conformance.md.
// Link carcassonne::external_engine.
#pragma once

#include <carcassonne/conformance.hpp>

#include <functional>
#include <stdexcept>

namespace carcassonne {

/// How to run another engine.
struct ExternalEngineOptions {
  /// This is run by /bin/sh, or by cmd on Windows. It reads and writes one JSON value a line.
  std::string command;
  double timeout = 10;  ///< The engine has this many seconds for each reply.
  /// This is asked while a reply is awaited. Once it returns true, the call throws Interrupted.
  std::function<bool()> stop{};
};

/// The shell could not find or run the engine's command. This is no Error, so that it ends a whole
/// suite rather than failing each of its cases.
class NoSuchCommand : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Returns an Engine that starts the program when it is first needed, and again after a crash, a
/// hang or a garbled reply, each of which makes the call throw FileError. The program and all that
/// it starts are ended when the Engine is destroyed. They are in a session of their own, so Ctrl-C
/// does not reach them, and while they run SIGCHLD is handled by libuv. Throws InputError for an
/// empty command or a timeout that is not above 0. The catalog gives the tiles to which an engine's
/// own are matched.
std::unique_ptr<Engine> make_external_engine(ExternalEngineOptions options,
                                             const Catalog& catalog = bundled_expansions());

}  // namespace carcassonne
