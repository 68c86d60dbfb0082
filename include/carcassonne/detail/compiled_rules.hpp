// The part of a Ruleset that only the engine reads: the modules, and tables for the hot paths.
#pragma once

#include <carcassonne/detail/storage/union_find.hpp>
#include <carcassonne/model/declarations.hpp>
#include <carcassonne/module/module.hpp>
#include <carcassonne/module/position_hash.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace carcassonne::detail {

// A module's values within a State, and how to compare and hash them.
struct DataBlock {
  enum class Content : std::uint8_t { bytes, padded_bytes, segment, piece };

  std::size_t offset;
  std::size_t count;
  std::size_t size;  // of one value
  bool (*equal)(const std::byte*, const std::byte*, std::size_t count);
  Content content;
  bool by_tile;
  During hashed = During::game;
  HashData own_hash{};
};

// The hooks that Setup::only_for_tiles() and its like can limit.
inline constexpr std::array tile_hooks{Hook::on_placed, Hook::offer_actions, Hook::after_action,
                                       Hook::after_scoring};
// The hook's index in `tile_hooks`, or the size of that array if the hook is not there.
constexpr std::size_t tile_hook_index(Hook hook) {
  std::size_t index = 0;
  while (index < tile_hooks.size() && tile_hooks[index] != hook) ++index;
  return index;
}

// The modules that one kind of tile concerns, as bits that index the list of the hook's modules.
struct TileConcerns {
  std::uint64_t hooks_in_use = 0;  // for Storage::hooks
  std::array<std::uint64_t, tile_hooks.size()> hooks{};
  std::uint64_t placement = 0;                        // object_to_placement()
  Array<std::uint64_t, limits::piece_kinds> piece{};  // object_to_piece(), by kind of piece
  int continued_edge = -1;  // the number of the kind of edge that must_continue() names
  bool company = false;     // some module's object_to_company(), for some kind of piece
};

// One limit from Setup::only_with_piece() or Setup::only_after(): these modules of a hook are
// called only while Storage::situation() has that bit.
struct Condition {
  static constexpr int bit_of(PieceKind kind) { return index_of(kind); }
  static constexpr int bit_of(Happening happening) {
    return limits::piece_kinds + index_of(happening);
  }

  int bit;
  std::uint64_t modules;
};

// Returns the first objection that ask(module) gives among the modules whose bits are set.
template <class Ask>
Objection first_objection(std::span<const Module* const> modules, std::uint64_t concerned,
                          Ask ask) {
  for (; concerned != 0; concerned &= concerned - 1)
    if (const Objection reason = ask(*modules[to_size(std::countr_zero(concerned))])) return reason;
  return no_objection;
}

struct CompiledRules {
  std::span<const Module* const> modules_with(Hook hook) const { return hooks[hook]; }
  const TileConcerns& concerns_of(TileId tile) const { return concerns[to_size(tile)]; }
  const Module& owner_of(ChoiceKind choice) const { return *choice_owners[choice]; }

  std::vector<std::unique_ptr<const Module>> modules;
  Array<std::vector<const Module*>, hook_count> hooks;  // each in the order of calling
  std::vector<TileConcerns> concerns;                   // by TileId, with the overlaid types
  std::vector<UnionFind::Pattern> patterns;             // the same
  std::array<std::vector<Condition>, tile_hooks.size()> conditions;
  Array<const Module*, limits::choices> choice_owners{};

  std::uint32_t followers = 0;          // a bit for each kind of piece
  std::uint32_t occupiers = 0;          // the same, for other pieces that occupy a feature
  std::uint32_t farmed_features = 0;    // a bit for each kind of feature that pays once complete
  std::uint32_t farmed_sites = 0;       // the same, for those that pay always
  std::uint64_t exclusive_actions = 0;  // a bit for each choice
  std::uint64_t compulsory_actions = 0;
  std::uint64_t free_actions = 0;

  // The kinds of piece that a kind of feature may take: while it is vacant, while only others
  // occupy it, and while the piece's owner has a follower there. The fourth number is padding.
  Array<Array<std::uint16_t, 4>, limits::feature_kinds> admitted{};

  // The mechanisms that take room in a State only if a module asks for them.
  bool irregular_board = false;  // some tile may have to be joined the slow way
  Array<int, 32> list_starts{};  // for each SegmentList, where it lies in Storage::segment_lists
  int list_count = 0;
  int room_for_lists = 0;
  int most_markers = 0;
  int most_links = 0;
  // By kind of tile, and then 0 for north-south and 1 for east-west: the type with a line across.
  std::vector<std::array<TileId, 2>> overlays;
  std::array<int, 2> mendable_edges{};  // the edge numbers of a field and of that line

  std::vector<std::byte> initial_data;
  std::vector<DataBlock> data_blocks;
};

}  // namespace carcassonne::detail
