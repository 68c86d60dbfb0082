// Inns & Cathedrals: roads and cities that pay more if complete and nothing if not.
#pragma once

#include <carcassonne/embedded/inns_and_cathedrals_art.hpp>
#include <carcassonne/embedded/inns_and_cathedrals_jcloisterzone.hpp>
#include <carcassonne/embedded/inns_and_cathedrals_tiles.hpp>
#include <carcassonne/embedded/inns_and_cathedrals_weights.hpp>
#include <carcassonne/rules.hpp>

namespace carcassonne::expansions {

class InnsAndCathedrals final : public Module {
 public:
  static constexpr std::string_view name = "inns-and-cathedrals";
  static constexpr std::string_view title = "Inns & Cathedrals";
  static constexpr std::string_view summary =
      "A big follower, and roads and cities that pay more or nothing.";
  static constexpr std::string_view group = "Large expansions";
  static constexpr std::string_view tiles = embedded::inns_and_cathedrals_tiles;
  static constexpr std::string_view art = embedded::inns_and_cathedrals_art;
  static constexpr std::string_view weights = embedded::inns_and_cathedrals_weights;
  static constexpr std::string_view jcloisterzone = embedded::inns_and_cathedrals_jcloisterzone;

  explicit InnsAndCathedrals(Setup& setup)
      : inn_(setup.icon("inn")),
        cathedral_(setup.icon("cathedral")),
        inns_(setup.flag("inns", true, "inns change the value of roads")),
        cathedrals_(setup.flag("cathedrals", true, "cathedrals change the value of cities")),
        unfinished_is_worthless_(
            setup.word("unfinished", {"nothing", "usual"},
                       "what an unfinished road with an inn, or city with a cathedral, scores") ==
            0) {
    setup.add_piece({.name = "big-follower", .strength = 2});
  }

  void adjust_value(const State& /*state*/, Valuation& value) const override {
    const Feature feature = value.feature();
    if (inns_ && feature.kind() == FeatureKind::road && feature.has(inn_)) stake(value, "inn");
    if (cathedrals_ && feature.kind() == FeatureKind::city && feature.has(cathedral_))
      stake(value, "cathedral");
  }

 private:
  void stake(Valuation& value, const char* why) const {
    if (value.occasion() == Occasion::completed)
      value.raise(1, why);
    else if (unfinished_is_worthless_)
      value.make_worthless(why);
  }

  Icon inn_;
  Icon cathedral_;
  bool inns_;
  bool cathedrals_;
  bool unfinished_is_worthless_;
};

}  // namespace carcassonne::expansions
