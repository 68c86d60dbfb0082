// Which modules a kind of tile or a situation concerns, so that the rules call no others.
#include "core/ruleset_builder.hpp"
#include "support/text.hpp"

namespace carcassonne::detail {

RulesetBuilder::HookLimits& RulesetBuilder::limits_of(Hook hook) {
  if (tile_hook_index(hook) == tile_hooks.size())
    throw ModuleError(formatted("{} is not about the tile that was placed, so it cannot be limited",
                                hook_names.at(index_of(hook))));
  if (!constructing_) throw ModuleError("only a constructor may limit a hook");
  return own_limits_[hook];
}

void RulesetBuilder::note_hook_limits() {
  static_assert(hook_count <= 64);
  for (int hook = 0; hook < hook_count; ++hook)
    if (!hooks_.at(hook).empty()) hooks_in_use_ |= std::uint64_t{1} << hook;
  for (const Hook hook : tile_hooks) {
    const auto modules = rules_.compiled_.modules_with(hook);
    std::map<int, std::uint64_t> modules_by_bit;
    for (std::size_t index = 0; index < modules.size(); ++index) {
      const HookLimits& limits = limits_[modules[index]][hook];
      const std::uint64_t module = std::uint64_t{1} << index;
      if (limits.piece != PieceKind::none)
        modules_by_bit[Condition::bit_of(limits.piece)] |= module;
      if (limits.after) modules_by_bit[Condition::bit_of(*limits.after)] |= module;
    }
    for (const auto& [bit, waiting] : modules_by_bit)
      rules_.compiled_.conditions.at(tile_hook_index(hook)).push_back({bit, waiting});
  }
}

// Is called once for each type, in the order of their ids.
void RulesetBuilder::note_rules_for(TileType& type) const {
  CompiledRules& compiled = rules_.compiled_;
  const auto bits_of = [&compiled](Hook hook, auto is_concerned) {
    const auto modules = compiled.modules_with(hook);
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < modules.size(); ++index)
      if (is_concerned(*modules[index])) bits |= std::uint64_t{1} << index;
    return bits;
  };
  compiled.patterns.emplace_back(type);
  TileConcerns& concerns = compiled.concerns.emplace_back();
  concerns.hooks_in_use = hooks_in_use_;
  for (const Hook hook : tile_hooks) {
    const std::uint64_t modules = bits_of(hook, [&](const Module& module) {
      const std::vector<bool>& wanted = limits_.at(&module).at(hook).tiles;
      return wanted.empty() || wanted.at(to_size(type.id));
    });
    concerns.hooks.at(tile_hook_index(hook)) = modules;
    if (modules == 0) concerns.hooks_in_use &= ~(std::uint64_t{1} << index_of(hook));
  }
  concerns.placement = bits_of(Hook::object_to_placement, [&](const Module& module) {
    if (!module.may_restrict(type)) return false;
    const FeatureKind continued = module.must_continue(type);
    for (const Side side : all_sides)
      if (type.rotations[0].edge(side) == continued)
        concerns.continued_edge = type.rotations[0].edge_numbers[side];
    return true;
  });
  for (const PieceKind piece : rules_.pieces_.ids()) {
    const auto may_object = [&](const Module& module) { return module.may_object(piece, type); };
    concerns.piece.at(index_of(piece)) = bits_of(Hook::object_to_piece, may_object);
    concerns.company |= bits_of(Hook::object_to_company, may_object) != 0;
  }
  type.restricted = type.rotations[0].walls != 0 || concerns.placement != 0 ||
                    !compiled.modules_with(Hook::allow_mismatch).empty();
}

}  // namespace carcassonne::detail
