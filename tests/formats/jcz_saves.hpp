// Writes JCloisterZone's saves, for the tests of the importer.
#pragma once

#include <carcassonne/jcz.hpp>
#include <carcassonne/play/replay.hpp>

#include "support/catch.hpp"
#include "support/text.hpp"

namespace carcassonne::jcz_test {

using Texts = std::vector<std::string>;

inline std::string message(std::string_view type, const std::string& payload = "") {
  return formatted(R"({{"type": "{}", "payload": {{{}}}}})", type, payload);
}

inline std::string place(std::string_view tile, int x, int y, int rotation) {
  return message(
      "PLACE_TILE",
      formatted(R"("tileId": "{}", "position": [{},{}], "rotation": "R{}")", tile, x, y, rotation));
}

inline std::string pointer(int x, int y, std::string_view feature, std::string_view location) {
  return formatted(R"({{"position": [{},{}], "feature": "{}", "location": "{}"}})", x, y, feature,
                   location);
}

inline std::string deploy(std::string_view id, const std::string& at) {
  return message("DEPLOY_MEEPLE", formatted(R"("meepleId": "{}", "pointer": {})", id, at));
}

inline std::string take_back(std::string_view source, const std::string& at) {
  return message("RETURN_MEEPLE",
                 formatted(R"("source": "{}", "pointer": {{"featurePointer": {}}})", source, at));
}

inline std::string move_figure(std::string_view id, const std::string& to) {
  return message("MOVE_NEUTRAL_FIGURE", formatted(R"("figureId": "{}", "to": {})", id, to));
}

inline std::string token(std::string_view name, const std::string& at) {
  return message("PLACE_TOKEN", formatted(R"("token": "{}", "pointer": {})", name, at));
}

inline std::string meeple(std::string_view id, const std::string& at) {
  return formatted(R"({{"featurePointer": {}, "meepleId": "{}"}})", at, id);
}

inline std::string commit() { return message("COMMIT"); }
inline std::string commit(double random) {
  return message("COMMIT", formatted(R"("random": {})", random));
}

struct Save {
  std::string version = "5.9.0";
  std::string sets = R"("basic:1": 1)";
  std::string elements = R"("small-follower": 7, "farmers": true)";
  std::string rules{};
  std::string start = R"("tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0)";
  Texts replay{};
  std::string annotations{};
  std::string assertions{};
  std::string players = R"({"name": "Red"}, {"name": "Red Zoë"})";
  std::string initial_random{};
  std::string initial_seed{};
  std::string more_setup{};
  Catalog catalog = bundled_expansions();

  std::string chance() const {
    if (!initial_seed.empty()) return formatted(R"("initialSeed": {}, )", initial_seed);
    return initial_random.empty() ? "" : formatted(R"("initialRandom": {}, )", initial_random);
  }
  JczSave imported() const {
    return import_jcz(
        formatted(
            "{{{}\"appVersion\": \"{}\", \"setup\": {{\"sets\": {{{}}}, \"elements\": {{{}}}, "
            "\"rules\": "
            "{{{}}}, \"start\": [{{{}}}]{}}}, \"replay\": [{}], \"players\": [{}], "
            "\"gameAnnotations\": "
            "{{{}}}, \"test\": {{\"assertions\": [{}]}}}}",
            chance(), version, sets, elements, rules, start, more_setup, join(replay), players,
            annotations, assertions),
        catalog);
  }
  std::vector<Entry> turns() const { return imported().record.turns; }
  std::string failure() const { return failed_assertion(imported()).value_or("none"); }
};

// Player 0 closes a city of two tiles, and player 1 holds an open road of two.
inline Save city_and_road() {
  return {.replay = {place("BA/C", 0, -1, 180), deploy("0.small.1", pointer(0, -1, "City", "S")),
                     commit(), place("BA/RFr", 1, 0, 0),
                     deploy("1.small.1", pointer(1, 0, "Road", "WE")), commit()}};
}

inline Save with_dragon_tiles() {
  return {.sets = R"("basic:1": 1, "princess-and-dragon:1": 1)",
          .elements = R"("small-follower": 7, "dragon": 1, "princess": true, "portal": true)"};
}

}  // namespace carcassonne::jcz_test
