// The command line of the program `karottenklau`.
#include <carcassonne/support/random.hpp>

#include <iostream>
#include <limits>

#include <CLI/CLI.hpp>

#include "play.hpp"
#include "reports.hpp"
#include "storage.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace karottenklau {

using carcassonne::formatted;
namespace {
using carcassonne::InputError;
using carcassonne::trimmed;

struct Options {
  std::optional<std::string> board;
  std::optional<std::string> game;
  std::optional<std::string> save;
  std::vector<std::string> names;
  std::uint64_t players = 1;
  std::uint64_t first = 1;
  std::uint64_t games = 100'000;
  std::uint64_t seed = carcassonne::fresh_seed();
  bool real_die = false;
  bool json = false;
};

// CLI11's own conversion wraps -1 into a large number, and reads 010 as eight.
CLI::Option* add_number(CLI::App& command, const std::string& name, std::uint64_t& number,
                        std::uint64_t lowest, std::uint64_t highest, const std::string& help) {
  const auto read = [=, &number](const std::string& text) {
    const auto given = carcassonne::whole_number<std::uint64_t>(text);
    if (!given || *given < lowest || *given > highest)
      throw InputError(formatted("{}: expected a whole number from {} to {}, found {}", name,
                                 lowest, highest, carcassonne::in_quotes(text)));
    number = *given;
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_seed(CLI::App& command, Options& options) {
  return add_number(command, "--seed", options.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                    "The same seed gives the same rolls (default: a new one)");
}

CLI::Option* add_file(CLI::App& command, const std::string& name, std::optional<std::string>& path,
                      const std::string& help) {
  const auto read = [&path](const std::string& text) { path = text; };
  return command.add_option_function<std::string>(name, read, help)->type_name("FILE");
}

CLI::Option* add_board(CLI::App& command, Options& options) {
  return add_file(command, "--board", options.board,
                  "Your own board and die (default: our assumptions, not the publisher's)");
}

CLI::App& add_play(CLI::App& app, Options& options) {
  CLI::App& command = *app.add_subcommand("play", "Play in the terminal");
  CLI::Option* const players =
      add_number(command, "--players", options.players, 1, most_players, "1 (default) to 6");
  CLI::Option* const names =
      command.add_option("--names", options.names, "The players clockwise, such as Ada,Ben")
          ->delimiter(',')
          ->transform([](const std::string& name) { return std::string(trimmed(name)); })
          ->excludes(players);
  CLI::Option* const first = add_number(command, "--first", options.first, 1, most_players,
                                        "The number of the player who starts (default: 1)");
  command.add_flag("--real-die", options.real_die, "Roll your own die and type what it shows");
  CLI::Option* const seed = add_seed(command, options);
  CLI::Option* const board = add_board(command, options);
  add_file(command, "--save", options.save, "Save the game here after every move");
  add_file(command, "--resume", options.game, "Play on from a saved game")
      ->excludes(players, names, first, seed, board);
  return command;
}

CLI::App& add_solve(CLI::App& app, Options& options) {
  CLI::App& command =
      *app.add_subcommand("solve", "The exact chance of winning, and the best move");
  add_file(command, "position", options.game, "A saved game (default: the start of a game)")
      ->excludes(add_board(command, options));
  command.add_flag("--json", options.json, "Print JSON");
  return command;
}

void add_simulate(CLI::App& app, Options& options) {
  CLI::App& command = *app.add_subcommand("simulate", "Win rates of random and of best play");
  add_number(command, "--games", options.games, 1, 1'000'000'000,
             formatted("Games of each kind (default: {})", options.games));
  add_seed(command, options);
  add_board(command, options);
  command.add_flag("--json", options.json, "Print JSON");
}

Game set_up(const Options& options) {
  if (options.game) return load_game(*options.game);
  const std::uint64_t players = options.names.empty() ? options.players : options.names.size();
  if (players > most_players)
    throw InputError(formatted("--names: at most {} can play", most_players));
  if (options.first > players)
    throw InputError(formatted("--first: there is no player {}", options.first));
  for (const std::string& name : options.names)
    carcassonne::at_place("--names", [&name] { check_name(name); });
  return {.board = options.board ? load_board(*options.board) : default_board(),
          .state = start(static_cast<int>(players), static_cast<int>(options.first) - 1),
          .names = options.names,
          .seed = options.seed};
}

int run_play(const Options& options) {
  Game game = set_up(options);
  if (options.real_die) game.real_die = true;
  std::vector<std::string> inputs;
  if (options.board) inputs.push_back(*options.board);
  if (options.game) inputs.push_back(*options.game);
  carcassonne::SaveFile file("karottenklau.json", inputs);
  carcassonne::catch_interrupts();
  if (options.save) carcassonne::tell_of_save(file, file.save_as(*options.save, game_text(game)));
  return play(game, file, std::cin, std::cout);
}

int run_solve(const Options& options) {
  const Game game = set_up(options);
  Solver solver(game.board);
  std::cout << (options.json ? solution_json : solution_text)(solver, game.state);
  return 0;
}

int run_simulate(const Options& options) {
  Solver solver(set_up(options).board);
  carcassonne::catch_interrupts();
  const Tally tally = simulate(solver, options.games, options.seed);
  std::cout << (options.json ? tally_json : tally_text)(solver, tally, options.seed);
  if (tally.games == options.games) return 0;
  std::cerr << "Interrupted after " << tally.games << " games.\n";
  return carcassonne::interrupted_exit_code;
}

int run(int argc, char** argv) {
  CLI::App app("Karottenklau: harvest four carrots before the rabbit steals four.", "karottenklau");
  app.allow_windows_style_options(false);  // a path may begin with a slash there too
  app.set_version_flag("--version", "karottenklau " KAROTTENKLAU_VERSION);
  app.require_subcommand(0, 1);
  Options options;
  const CLI::App& playing = add_play(app, options);
  const CLI::App& solving = add_solve(app, options);
  add_simulate(app, options);
  try {
    app.parse(carcassonne::words_to_parse(argc, argv));
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(formatted("{} (see --help)", error.what()));
  }
  if (app.get_subcommands().empty())
    throw InputError("expected a command: play, solve or simulate (see --help)");
  if (playing.parsed()) return run_play(options);
  return solving.parsed() ? run_solve(options) : run_simulate(options);
}

}  // namespace
}  // namespace karottenklau

int main(int argc, char** argv) {
  return carcassonne::run_program("karottenklau", [&] { return karottenklau::run(argc, argv); });
}
