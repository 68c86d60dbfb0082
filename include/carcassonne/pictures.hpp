// SVG and Graphviz. Each function returns a whole document.
#pragma once

#include <carcassonne/rules.hpp>

namespace carcassonne {

// What a picture of the board shows beside the position.
struct BoardNotes {
  std::string caption{};
  std::optional<Position> mark{};  // a cell to frame, empty or not
};

// The tiles, pieces and figures, above each player's score and tokens.
std::string board_svg(const State& state, const BoardNotes& notes = {});

std::string tile_svg(const Ruleset& ruleset, TileId tile, Rotation rotation = Rotation::r0);

// Each on a clear square, which the board draws at `piece_size`.
std::string piece_svg(const Ruleset& ruleset, PieceKind piece, Player owner);
std::string figure_svg(const Ruleset& ruleset, FigureKind figure);
std::string token_svg(const Ruleset& ruleset, TokenKind token);
inline constexpr double piece_size = 48;

struct PlayerColour {
  std::string_view name;
  std::string_view hex;
};

// They differ in lightness too, and so stay apart with each kind of colour blindness.
inline constexpr std::array<PlayerColour, limits::players> player_colours{{
    {"red", "#d5451b"},
    {"blue", "#0062b2"},
    {"yellow", "#f7e03c"},
    {"black", "#26262b"},
    {"white", "#ffffff"},
    {"sky", "#6cc3f2"},
}};

// A node for each segment, and an edge where two meet: each connected part is a feature.
std::string features_graphviz(const State& state);

}  // namespace carcassonne
