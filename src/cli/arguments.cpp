// Every command's arguments. They stand together because CLI11 is slow to compile.
#include <carcassonne/cli.hpp>
#include <carcassonne/loadable.hpp>

#include <CLI/CLI.hpp>

#include "cli/commands/analyse.hpp"
#include "cli/commands/check.hpp"
#include "cli/commands/compare.hpp"
#include "cli/commands/conform.hpp"
#include "cli/commands/convert.hpp"
#include "cli/commands/expansions.hpp"
#include "cli/commands/fit.hpp"
#include "cli/commands/game_options.hpp"
#include "cli/commands/perft.hpp"
#include "cli/commands/play.hpp"
#include "cli/commands/record_input.hpp"
#include "cli/commands/render.hpp"
#include "cli/commands/replay.hpp"
#include "cli/commands/serve.hpp"
#include "cli/commands/simulate.hpp"
#include "cli/commands/tiles.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace cli {
namespace {

std::string without_blanks(const std::string& word) { return std::string(trimmed(word)); }

// An empty name often comes from a shell variable that is not set, and must not mean "no file".
std::string input_path(const std::string& path) {
  if (path.empty()) throw CLI::ValidationError("expected the name of a file");
  return path == "-" ? standard_input : path;
}

// For a file that cannot be a standard stream, because the command uses those for something else.
std::string side_file_fault(const std::string& path) {
  return path.empty() || path == "-" ? "expected the name of a file" : "";
}

// CLI11 would also take 0x10, and in some versions read 1,5 as 15.
std::string decimal_fault(const std::string& text) {
  const bool plain = text.find_first_not_of("0123456789.") == std::string::npos;
  return plain ? "" : "expected a number such as 2.5, found " + in_quotes(text);
}

class CommandLine {
 public:
  explicit CommandLine(Catalog catalog) : catalog_(std::move(catalog)) {
    app_.set_version_flag("--version", CARCASSONNE_VERSION);
    app_.require_subcommand(1);
    app_.allow_windows_style_options(false);  // a path may begin with a slash there too
    add_render();
    add_play();
    add_replay();
    add_analyse();
    add_fit();
    add_expansions();
    add_tiles();
    add_simulate();
    add_merge();
    add_conform();
    add_compare();
    add_perft();
    add_convert();
    add_check();
    add_serve();
  }

  int run(int argc, const char* const* argv) {
    try {
      app_.parse(words_to_parse(argc, argv));
    } catch (const CLI::ParseError& error) {
      if (error.get_exit_code() == 0) return app_.exit(error);
      throw InputError(usage_fault(error));
    }
    for (const std::string& file : module_files_) catalog_ = catalog_.with(load_module(file));
    return chosen_();
  }

 private:
  std::string usage_fault(const CLI::ParseError& error) const {
    if (const auto given = app_.get_subcommands(); !given.empty())
      return formatted("{}\n`carcassonne {} --help` lists the arguments.", error.what(),
                       given.front()->get_name());
    const std::vector<std::string> words = app_.remaining();
    return formatted("{}\n`carcassonne --help` tells what each does.",
                     words.empty() ? "expected a command: " + join(commands_)
                                   : unknown_name("command", words.front(), commands_));
  }

  template <class Options>
  std::pair<CLI::App&, Options&> add_command(const char* name, const char* help,
                                             int (*command)(const Options&, const Catalog&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& app = *app_.add_subcommand(name, help);
    commands_.emplace_back(name);
    add_repeated(app, "--module", module_files_,
                 "A loadable module, whose code will run; may be repeated")
        ->type_name("FILE");
    app.callback([this, options, command] {
      chosen_ = [this, options, command] { return command(*options, catalog_); };
    });
    return {app, *options};
  }

  static void add_language(CLI::App& app, std::string& language) {
    app.add_option("--language", language,
                   "en, de (model-translated), or a catalog of texts (default: the locale's)")
        ->type_name("CODE|FILE.json");
  }

  static void add_output(CLI::App& app, std::string& output) {
    app.add_option("-o,--output", output, "The output file (default: the standard output)")
        ->type_name("FILE");
  }

  static void add_list(CLI::App& app, const std::string& name, std::vector<std::string>& words,
                       const std::string& help) {
    app.add_option(name, words, help)
        ->delimiter(',')
        ->transform(without_blanks)
        ->allow_extra_args(false)
        ->type_name("A,B");
  }

  // Each value as it is: into a vector, some versions of CLI11 would read "[a,b]" as a list.
  static CLI::Option* add_repeated(CLI::App& app, const std::string& name,
                                   std::vector<std::string>& values, const std::string& help) {
    const auto keep = [&values](const std::string& value) { values.push_back(value); };
    return app.add_option_function<std::string>(name, keep, help)->trigger_on_parse();
  }

  static void add_game_options(CLI::App& app, GameOptions& game) {
    add_list(app, "-e,--expansions", game.expansions, "Comma-separated expansions");
    add_repeated(app, "--option", game.options, "A rule option; may be repeated")
        ->type_name("NAME=VALUE");
    add_repeated(app, "--tiles", game.tile_files,
                 "A tile set that replaces the one of its name, or else is added")
        ->type_name("FILE");
  }

  // CLI11's own reading would wrap -1 round, and take 010 for 8.
  template <class Number, class Target>
  static CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target,
                                 const std::string& help, Number lowest,
                                 Number highest = std::numeric_limits<Number>::max()) {
    const std::string long_name = name.substr(name.rfind("--"));
    const auto read = [=, &target](const std::string& text) {
      const std::optional<Number> number = whole_number<Number>(text);
      if (!number || *number < lowest || *number > highest)
        throw CLI::ValidationError(
            long_name, formatted("expected a whole number from {} to {}, found {}", lowest, highest,
                                 in_quotes(text)));
      const Number value = *number;  // `target` may be an optional or a plain number
      target = value;
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("N");
  }

  static void add_record_input(CLI::App& app, RecordInput& input) {
    app.add_option("file", input.path, "A record; - for the standard input")
        ->transform(input_path)
        ->required()
        ->type_name("FILE");
    add_game_number(app, input);
  }

  static CLI::Option* add_game_number(CLI::App& app, RecordInput& input) {
    return add_number<std::uint64_t>(app, "--game", input.game,
                                     "Which game of a .jsonl file, from 1", 1);
  }

  static void add_result_format(CLI::App& app, ResultFormat& format) {
    app.add_flag("--csv", format.csv, "Print CSV")
        ->excludes(app.add_flag("--json", format.json, "Print JSON, which `merge` reads"));
  }

  void add_render() {
    auto [app, options] = add_command("render", "Draw a record's board as SVG", render);
    add_record_input(app, options.input);
    add_output(app, options.output);
    add_number<std::size_t>(app, "--turn", options.turn,
                            "Draw the board after this many entries (default: all)", 0);
    app.add_flag("--graphviz", options.graphviz, "Write the graphs of the features instead");
  }

  void add_tiles() {
    auto [app, options] = add_command("tiles", "Draw every tile of a set as SVG", draw_tiles);
    app.add_option("set", options.set, "`base`, an expansion's name, or a tile set's file")
        ->type_name("NAME|FILE")
        ->required();
    add_output(app, options.output);
  }

  void add_play() {
    auto [app, options] = add_command("play", "Play a game in the terminal", play);
    add_game_options(app, options.game);
    app.add_option(
           "-p,--players", options.players,
           "Comma-separated `human` and bots, or a number of people (default: human,greedy)")
        ->type_name("N|NAME,NAME");
    add_number<std::uint64_t>(app, "-s,--seed", options.seed,
                              "The seed of the shuffle (default: random)", 0);
    app.add_flag("--table", options.table, "Play with real tiles, and pick each that is drawn")
        ->excludes("--seed");
    app.add_option("--save", options.save, "Save the game to this file as it goes on")
        ->check(side_file_fault)
        ->type_name("FILE");
    CLI::Option* const resume =
        app.add_option("--resume", options.resume.path, "Resume a saved game")
            ->check(side_file_fault)
            ->type_name("FILE")
            ->excludes("--expansions", "--option", "--tiles");
    add_game_number(app, options.resume)->needs(resume);
    add_list(app, "--names", options.names, "Comma-separated names of the players");
    add_language(app, options.language);
  }

  void add_replay() {
    auto [app, options] = add_command("replay", "Show a record's turns and scores", replay);
    add_record_input(app, options.input);
    app.add_flag("--board", options.board, "Draw the last position too")
        ->excludes(app.add_flag("--json", options.json, "Print JSON"));
    add_language(app, options.language);
  }

  void add_analyse() {
    auto [app, options] = add_command("analyse", "Find the best moves, or a game's worst", analyse);
    add_record_input(app, options.input);
    add_number(app, "--turn", options.turn, "The best moves for this tile of the game, from 1", 1)
        ->excludes(app.add_flag("--review", options.review,
                                "The moves that lost most (default if no player is to move)"));
    add_number<std::size_t>(app, "--top", options.top, "Number of moves to list (default: 5)", 1);
    app.add_option("--limit", options.limit, "Playouts or time for each move (default: 500)")
        ->type_name("N|Nms|Ns[:THREADS]");
    app.add_option("--budget", options.budget,
                   "Time for a whole review (default: 10s, or none with --limit)")
        ->type_name("Nms|Ns");
    app.add_flag("--json", options.json, "Print JSON");
  }

  void add_fit() {
    auto [app, options] = add_command("fit", "Fit the bots' weights for expansions", fit);
    add_game_options(app, options.game);
    add_number(app, "-p,--players", options.players, "Number of players (default: 2)", 2,
               limits::players);
    add_number(app, "-n,--games", options.fitting.games, "Number of games (default: 1000)", 1);
    add_number<std::uint64_t>(app, "--seed", options.fitting.seed, "The seed (default: 1)", 0);
    add_output(app, options.output);
  }

  void add_expansions() {
    auto [app, options] =
        add_command("expansions", "List the expansions and their options", list_expansions);
    auto* const names =
        app.add_option("names", options.names, "List only these expansions")->type_name("NAME");
    auto* const brief =
        app.add_flag("--brief", options.brief, "List each in one line, without its options")
            ->excludes(names);
    app.add_option("--print-tiles", options.print_tiles,
                   "Print an expansion's tile set, to edit for --tiles")
        ->type_name("NAME")
        ->excludes(names, brief);
  }

  void add_simulate() {
    auto [app, options] = add_command("simulate", "Play many games between bots", simulate);
    add_number<std::uint64_t>(app, "-n,--games", options.games, "Number of games (default: 1000)",
                              1, 1'000'000'000'000);
    add_game_options(app, options.game);
    app.add_option("-p,--players", options.players,
                   "Comma-separated bots, or a number of players, who are random, or greedy in a "
                   "balance report (default: 2)")
        ->type_name("N|BOT,BOT");
    app.add_flag("--balance", options.balance, "Report on points, tokens and each tile's worth");
    add_list(app, "--versus-expansions", options.versus.expansions,
             "Compare with a set-up that has these expansions instead; `base` for none");
    add_repeated(app, "--versus-option", options.versus.options,
                 "Compare with a set-up that has this option; may be repeated")
        ->type_name("NAME=VALUE");
    add_repeated(app, "--versus-tiles", options.versus.tile_files,
                 "Compare with a set-up that has this tile set; may be repeated")
        ->type_name("FILE");
    add_number<std::uint64_t>(app, "-s,--seed", options.seed,
                              "The first game's seed, increased by 1 for each game (default: 0)",
                              0);
    app.add_flag("--swap-seats", options.swap_seats,
                 "Play each seed once for every rotation of the seats");
    add_number(app, "-t,--threads", options.threads, "Number of threads (default: one per core)", 1,
               1024);
    app.add_option("--record", options.record, "Write every game, with expectations")
        ->check(side_file_fault)
        ->type_name("FILE.jsonl");
    add_result_format(app, options.format);
  }

  void add_merge() {
    auto [app, options] = add_command("merge", "Add up results of `simulate --json`", merge);
    app.add_option("files", options.paths, "Results with one set-up and different seeds")
        ->required()
        ->type_name("FILE");
    add_result_format(app, options.format);
  }

  void add_convert() {
    auto [app, options] = add_command("convert", "Write a JCloisterZone save as a record", convert);
    app.add_option("file", options.path, "A .jcz save of version 5 or 6")
        ->transform(input_path)
        ->required();
    add_output(app, options.output);
  }

  void add_serve() {
    auto [app, options] =
        add_command("serve", "Answer JSON requests on standard input, one per line", serve);
    add_number<std::size_t>(app, "--max-games", options.max_games,
                            "The most games that may be open at once (default: 100000)", 1);
  }

  void add_check() {
    auto [app, options] = add_command("check", "Test expansions and tiles in random games", check);
    testing::Plan& plan = options.plan;
    add_game_options(app, options.game);
    add_number<std::int64_t>(app, "-n,--games", plan.games, "Number of games (default: 40)", 1,
                             1'000'000'000'000);
    add_number(app, "-p,--players", options.players, "Number of players (default: 1 to 6 in turn)",
               1, limits::players);
    add_number<std::uint64_t>(app, "-s,--seed", plan.seed, "The first game's seed (default: 0)", 0);
    add_number(app, "-t,--threads", plan.threads, "Number of threads (default: one per core)", 1,
               1024);
    app.add_option("--depth", options.depth, "How thoroughly to check each game (default: full)")
        ->type_name("light|sampled|full");
    add_list(app, "--without", plan.without, "Comma-separated expansions never to mix in");
    app.add_flag("--exact", options.exact, "Mix in no other expansions or options");
    CLI::Option* const save = app.add_option("--save", options.save, "Write the record of a fault")
                                  ->check(side_file_fault)
                                  ->type_name("FILE");
    const std::vector<CLI::Option*> others = app.get_options();
    CLI::Option* const record =
        app.add_option("file", options.record.path, "A record to check in place of random games")
            ->transform(input_path)
            ->type_name("FILE");
    add_game_number(app, options.record)->needs(record);
    for (CLI::Option* const other : others)
      if (other != save && other != app.get_help_ptr() && other != app.get_option("--module"))
        record->excludes(other);
  }

  static CLI::Option* add_engine(CLI::App& app, EngineOptions& engine) {
    CLI::Option* const command =
        app.add_option_function<std::string>(
               "--engine", [&engine](const std::string& text) { engine.command = text; },
               "A shell command that starts the engine to test")
            ->type_name("COMMAND");
    app.add_option("--timeout", engine.timeout, "How long to wait for each reply (default: 10)")
        ->check(decimal_fault)
        ->type_name("SECONDS")
        ->needs(command);
    return command;
  }

  void add_conform() {
    auto [app, options] = add_command("conform", "Check the expectations of records", conform);
    CLI::Option* const paths = app.add_option(
        "paths", options.paths, "Records, and folders of them (default: the bundled suite)");
    CLI::Option* const engine = add_engine(app, options.engine);
    CaseFilter& filter = options.filter;
    add_repeated(app, "--name", filter.names, "Only cases with this in their name or path");
    add_list(app, "-e,--expansion,--expansions", filter.expansions,
             "Only cases with one of these in play; `base` for those with none");
    add_list(app, "--tag", filter.tags, "Only cases with one of these tags");
    add_list(app, "--exclude-tag", filter.excluded_tags, "No case with one of these tags");
    app.add_flag("-v,--verbose", options.verbose, "Also name what passed or was skipped");
    app.add_flag("--json", options.json, "Print JSON");
    CLI::Option* const junit = app.add_option("--junit", options.junit_file, "Also write JUnit XML")
                                   ->check(side_file_fault)
                                   ->type_name("FILE");
    CLI::Option* const html =
        app.add_option("--html", options.html_file, "Also write a report with pictures")
            ->check(side_file_fault)
            ->type_name("FILE");
    CLI::Option* const tiles =
        add_repeated(app, "--tiles", options.tile_files,
                     "A tile set to play the cases with; with no paths, cases are generated for it")
            ->type_name("FILE");
    app.add_flag("--print-pins", options.print_pins, "Print the fingerprints of the bundled tiles")
        ->excludes(paths, engine, junit, html, tiles);
    app.add_option("--draw", options.picture_folder, "Draw each failed case at its failing entry")
        ->type_name("FOLDER");
    app.add_flag("--list", options.list, "Name the cases, and check none")
        ->excludes(engine, junit, html);
    app.add_option("--export", options.export_folder, "Write the bundled cases, and check none")
        ->type_name("FOLDER")
        ->excludes(paths, engine, junit, html);
  }

  void add_compare() {
    auto [app, options] =
        add_command("compare", "Play random games here and on another engine", compare);
    add_engine(app, options.engine)->required();
    add_number<std::uint64_t>(app, "-n,--games", options.games, "Number of games (default: 100)",
                              1);
    add_game_options(app, options.game);
    add_number(app, "-p,--players", options.players, "Number of players (default: 2)", 1,
               limits::players);
    add_number<std::uint64_t>(app, "-s,--seed", options.seed,
                              "The first game's seed, increased by 1 for each game (default: 0)",
                              0);
    add_number(app, "--shrink", options.shrink_seconds,
               "The most seconds to spend on shortening a disagreement (default: 60)", 0);
    app.add_flag("--keep-going", options.keep_going,
                 "Play all games, and give a case for each distinct disagreement");
    app.add_option("--html", options.html_file, "Also write a report with pictures")
        ->check(side_file_fault)
        ->type_name("FILE");
    app.add_option("-o,--output", options.output, "Write the case here instead of printing it")
        ->type_name("FILE");
  }

  void add_perft() {
    auto [app, options] = add_command("perft", "Count the ways to play given tiles", run_perft);
    app.add_option("draws", options.draws, "Comma-separated tiles, in the order drawn")
        ->required()
        ->delimiter(',')
        ->transform(without_blanks)
        ->type_name("TILE,TILE");
    add_game_options(app, options.game);
    add_number(app, "-p,--players", options.players, "Number of players (default: 2)", 1,
               limits::players);
    CLI::Option* const from =
        app.add_option("--from", options.from.path, "Start from the end of this record")
            ->transform(input_path)
            ->type_name("FILE")
            ->excludes("--expansions", "--option", "--tiles", "--players");
    add_game_number(app, options.from)->needs(from);
    app.add_flag("--json", options.json, "Print JSON");
  }

  Catalog catalog_;
  std::vector<std::string> module_files_;
  CLI::App app_{"A Carcassonne rules engine", "carcassonne"};
  std::vector<std::string> commands_;
  std::function<int()> chosen_;
};

}  // namespace
}  // namespace cli

int run_cli(int argc, const char* const* argv, const Catalog& catalog) {
  return run_program("carcassonne", [&] { return cli::CommandLine(catalog).run(argc, argv); });
}

}  // namespace carcassonne
