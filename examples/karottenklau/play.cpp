#include "play.hpp"

#include <array>
#include <istream>
#include <ostream>
#include <tuple>
#include <utility>

#include "picture.hpp"
#include "simulation.hpp"
#include "storage.hpp"
#include "support/file_names.hpp"
#include "support/program.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"
#include "words.hpp"

namespace karottenklau {

using carcassonne::Error;
using carcassonne::formatted;
using carcassonne::printable;
using carcassonne::SaveFile;
using carcassonne::trimmed;

namespace {

constexpr std::size_t longest_line = 4096;

constexpr std::string_view help =
    "Harvest 4 carrots before the rabbit steals 4. Plant them in the light patch and\n"
    "water them into the dark patch. Once the stock is empty, you can harvest there.\n"
    "V is a carrot and . is an empty hole.\n"
    "You can always type: hint, undo, save, save FILE, help, quit.\n";

class Table {
 public:
  Table(Game game, SaveFile file, std::istream& in, std::ostream& out)
      : game_(std::move(game)), file_(std::move(file)), solver_(game_.board), in_(in), out_(out) {}

  int run() {
    out_ << help << assumption_note(game_.board);
    if (game_.state.players > 1 && game_.state == start(game_.state.players))
      out_ << "Who wiggles their nose most like a rabbit starts, or else the youngest.\n";
    show_garden();
    while (!game_.state.over() && !quit_) {
      const std::optional<std::string> line = ask();
      if (!line) break;
      obey(trimmed(*line));
    }
    if (game_.state.won()) out_ << "Four carrots! You all win. Time for a carrot salad!\n";
    if (game_.state.lost()) out_ << "The rabbit has four carrots and wins. Try again!\n";
    if (!game_.state.over()) keep_game();
    if (line_too_long_)
      throw carcassonne::LimitError(formatted("an input line is over {} bytes long", longest_line));
    if (save_failed_) return 2;
    return carcassonne::interrupted() ? carcassonne::interrupted_exit_code : 0;
  }

 private:
  // Talking

  void show_garden() { out_ << '\n' << picture(game_.board, game_.state); }

  std::string player_name() const {
    const int player = game_.state.player;
    return game_.names.empty() ? formatted("Player {}", player + 1)
                               : printable(game_.names[player]);
  }

  std::string question() const {
    const auto moves = [this] { return instructions(legal_moves(game_.board, game_.state)); };
    if (game_.state.rolled)
      return formatted(", what will you do with the {}?\n{}", name_of(*game_.state.rolled),
                       moves());
    return game_.real_die ? ", what does your die show?\n" + moves() : ", press Enter to roll.\n";
  }

  // Nothing when the players can no longer be reached.
  std::optional<std::string> ask() {
    if (!(out_ << '\n' << player_name() << question() << "> " << std::flush)) return std::nullopt;
    std::array<char, longest_line + 1> line = {};
    in_.getline(line.data(), line.size());
    line_too_long_ = in_.fail() && static_cast<std::size_t>(in_.gcount()) == longest_line;
    if (in_ && !carcassonne::interrupted()) return line.data();
    out_ << '\n';
    return std::nullopt;
  }

  void obey(std::string_view line) {
    const std::string word = carcassonne::lower_case(line.substr(0, line.find_first_of(" \t")));
    if (word == "hint" || word == "h")
      hint();
    else if (word == "undo" || word == "u")
      undo();
    else if (word == "save" || word == "s")
      save_on_request(trimmed(line.substr(word.size())));
    else if (word == "help" || word == "?")
      out_ << help;
    else if (word == "quit" || word == "q")
      quit_ = save_before_leaving();
    else
      try_moving(line);
  }

  void hint() {
    if (!game_.state.rolled) {
      out_ << "With best play, your chance of winning is "
           << percent(solver_.win_probability(game_.state)) << ".\n";
      return;
    }
    const std::vector<RatedMove> moves = solver_.rate_moves(game_.state);
    out_ << "Best: " << describe(moves.front().move)
         << ". Your chance of winning after each move:\n"
         << rating_lines(moves);
  }

  // Moving

  void try_moving(std::string_view line) {
    const bool we_roll = !game_.state.rolled && !game_.real_die;
    std::optional<Move> move;
    if (!we_roll) {
      move = understand(line, legal_moves(game_.board, game_.state));
    } else if (line.empty() || carcassonne::same_name(line, "roll")) {
      carcassonne::Random random = carcassonne::Random(game_.seed).skipped(game_.rolls);
      move = random_roll(game_.board, random);
    }
    if (!move) {
      if (!line.empty()) out_ << carcassonne::in_quotes(line) << " is not possible now.\n";
      return;
    }
    history_.emplace_back(game_.state, game_.rolls);
    if (we_roll) ++game_.rolls;
    make(*move);
    if (const auto moves = legal_moves(game_.board, game_.state);
        game_.state.rolled && moves.size() == 1)
      make(moves.front());
    after_change();
  }

  void make(const Move& move) {
    const State before = std::exchange(game_.state, apply(game_.board, game_.state, move));
    out_ << narrate(before, move, game_.state) << '\n';
  }

  void undo() {
    if (history_.empty()) {
      out_ << "There is nothing to undo.\n";
      return;
    }
    std::tie(game_.state, game_.rolls) = history_.back();
    history_.pop_back();
    after_change();
  }

  void after_change() {
    moved_ = true;
    if (!file_.path().empty() && !try_saving()) save_failed_ = true;
    if (!game_.state.rolled) show_garden();
  }

  // Saving

  void save(std::string_view path = "") {
    const std::string text = game_text(game_);
    carcassonne::tell_of_save(file_, path.empty()
                                         ? file_.save(text)
                                         : file_.save_as(carcassonne::typed_path(path), text));
  }

  // The game goes on after a failure, so that the players can save it somewhere else.
  bool try_saving(std::string_view path = "") {
    try {
      save(path);
      return true;
    } catch (const Error& error) {
      out_ << "Not saved: " << printable(error.what()) << '\n';
      return false;
    }
  }

  void save_on_request(std::string_view path) {
    save_failed_ = !try_saving(path);
    if (!save_failed_) say_where_saved();
  }

  // A file that is up to date is looked at again, since another program may have taken it over.
  bool must_be_saved() const {
    return moved_ || !file_.path().empty() || carcassonne::interrupted();
  }

  bool save_before_leaving() {
    if (!must_be_saved() || try_saving()) return true;
    out_ << "Type \"save FILE\" to save the game elsewhere, or end the input (Ctrl-"
         << carcassonne::end_of_input_key << ") to print it and leave.\n";
    return false;
  }

  void keep_game() {
    if (!must_be_saved()) return;
    try {
      save();
    } catch (const Error& failure) {
      carcassonne::fail_showing_game(failure, game_text(game_));
    }
    say_where_saved();
  }

  void say_where_saved() {
    out_ << "Saved in " << printable(file_.path())
         << ". Play on from it with: play --resume FILE\n";
  }

  Game game_;
  SaveFile file_;
  Solver solver_;
  std::istream& in_;
  std::ostream& out_;
  std::vector<std::pair<State, std::uint64_t>> history_;  // with the count of rolls
  bool moved_ = false;
  bool save_failed_ = false;
  bool line_too_long_ = false;
  bool quit_ = false;
};

}  // namespace

int play(Game game, SaveFile file, std::istream& in, std::ostream& out) {
  return Table(std::move(game), std::move(file), in, out).run();
}

}  // namespace karottenklau
