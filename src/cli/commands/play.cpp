#include "cli/commands/play.hpp"

#include <iostream>

#include "cli/play/dialogue.hpp"
#include "cli/terminal/game_text.hpp"
#include "support/file_names.hpp"
#include "support/program.hpp"
#include "support/text.hpp"

namespace carcassonne::cli {
namespace {

Game with_names(Game game, const std::vector<std::string>& names) {
  if (names.empty()) return game;
  if (std::ssize(names) != game.state().players())
    throw InputError(formatted("--names: the game has {} players, not {}", game.state().players(),
                               names.size()));
  GameNotes notes = game.notes();
  notes.names = names;
  game.set_notes(std::move(notes));
  return game;
}

Match new_match(const PlayOptions& options, const Catalog& catalog) {
  std::vector<std::string> names = player_names(
      options.players.value_or(options.table ? "2" : "human,greedy"), std::string(human));
  Game game(Ruleset::make(to_config(options.game, static_cast<int>(names.size())), catalog),
            options.table ? Deck() : Deck(options.seed.value_or(fresh_seed())));
  return {with_names(std::move(game), options.names), std::move(names)};
}

Match resumed_match(const PlayOptions& options, const Catalog& catalog) {
  PlacedRecord input = load_record(options.resume, catalog);
  Record& record = input.record;
  if (options.table) {
    record.seed.reset();
    record.secret.reset();
    record.draw_order.clear();
  } else if (options.seed || (!record.secret && !Match::is_at_table(record))) {
    record.seed = options.seed.value_or(record.seed.value_or(fresh_seed()));
  }
  return at_place(input.place, [&] {
    return Match(with_names(to_game(record, catalog), options.names),
                 options.players ? player_names(*options.players, std::string(human))
                                 : Match::names_in(record));
  });
}

// Prints each tile's story as soon as it is complete.
void watch_bots(Match& match, const Screen& screen) {
  const State& state = match.state();
  std::cout << '\n' << events_text(state, Chapters(match.game().events()).opening, screen);
  for (std::size_t told = 0; !interrupted() && std::cout.flush(); match.let_bot_move()) {
    const Chapters chapters(match.game().events());
    for (; told + (state.over() ? 0 : 1) < chapters.tiles.size(); ++told)
      std::cout << tile_text(state, told, chapters.tiles[told], screen);
    if (!state.over()) continue;
    std::cout << '\n'
              << board_text(state, screen) << '\n'
              << result_text(state, chapters.final_scoring, match.names(), screen);
    return;
  }
}

void keep(const Match& match, MatchFile& file, const Screen& screen) {
  try {
    file.save();
  } catch (const Error& failure) {
    fail_showing_game(failure, to_json(match.record()));
  }
  const Ruleset& rules = match.game().ruleset();
  const bool has_own_module = std::ranges::any_of(
      rules.config().expansions,
      [&](const std::string& name) { return !rules.catalog().at(name).bundled; });
  std::string text = screen.say(rules, Text("terminal.kept").with("file", file.path()));
  if (!match.game().over())
    text += ' ' + screen.say(rules, has_own_module ? Text("terminal.resume_with_modules")
                                                   : Text("terminal.resume"));
  (std::cout.flush() ? std::cout : std::cerr) << text << '\n';
}

}  // namespace

int play(const PlayOptions& options, const Catalog& catalog) {
  const bool resuming = !options.resume.path.empty();
  Match match = resuming ? resumed_match(options, catalog) : new_match(options, catalog);
  const Ruleset& rules = match.game().ruleset();
  const Screen screen = Screen::for_game(match.game(), options.language);
  auto inputs = resuming ? std::vector{options.resume.path} : options.game.tile_files;
  if (has_extension(options.language, ".json")) inputs.push_back(options.language);
  MatchFile file(match, std::move(inputs), resuming);
  catch_interrupts();
  if (options.save) file.save_as(*options.save);

  std::vector<Text> seats;
  for (const std::string& seat : match.names()) seats.push_back(seat_text(seat));
  std::cout << screen.say(rules, title_text(rules.config())) << '\n'
            << screen.say(rules, Text("terminal.seats").with("seats", std::move(seats))) << '\n';
  if (const std::string notice = screen.say(rules, Text("terminal.translation")); !notice.empty())
    std::cout << notice << '\n';
  Dialogue dialogue(match, file, screen);
  try {
    if (match.has_people())
      dialogue.run();
    else
      watch_bots(match, screen);
  } catch (const Error&) {  // a module's mistake
    keep(match, file, screen);
    throw;
  }

  // The seed gives away every draw, so it is told only once there are none left.
  if (match.game().over() && !options.seed && match.game().deck().seed())
    std::cout << screen.say(rules, Text("terminal.seed")
                                       .with("seed", std::to_string(*match.game().deck().seed())))
              << '\n';
  if (file.must_be_saved()) keep(match, file, screen);
  if (dialogue.save_failed()) return 2;
  return interrupted() ? interrupted_exit_code : 0;
}

}  // namespace carcassonne::cli
