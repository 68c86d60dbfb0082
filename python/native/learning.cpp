// Observations, actions and batches, written into the caller's arrays.
#include <nanobind/ndarray.h>

#include <carcassonne/learning.hpp>

#include "binding.hpp"

namespace carcassonne::python {
namespace {

using namespace nb::literals;
using learning::Encoding;

// The arguments are `noconvert`, or the engine would fill a converted copy.
template <class Item>
using Array = nb::ndarray<Item, nb::c_contig, nb::device::cpu>;

template <class Item>
std::span<Item> span_of(const Array<Item>& array) {
  if (reinterpret_cast<std::uintptr_t>(array.data()) % alignof(Item) != 0)
    throw UsageError("an array is not aligned for its type");
  return {array.data(), array.size()};
}

using BlockFields = std::tuple<std::string, int, std::vector<int>>;

std::vector<BlockFields> fields_of(const std::vector<learning::Block>& blocks) {
  std::vector<BlockFields> fields;
  fields.reserve(blocks.size());
  for (const auto& [name, offset, shape] : blocks) fields.emplace_back(name, offset, shape);
  return fields;
}

std::vector<learning::Action> actions_in(const Encoding& encoding, const PythonGame& game) {
  std::vector<learning::Action> actions;
  encoding.legal_actions(game.state(), actions);
  return actions;
}

std::pair<std::vector<int>, MoveList> numbers_and_moves(const Encoding& encoding,
                                                        const PythonGame& game) {
  std::vector<int> numbers;
  std::vector<NamedMove> names;
  for (const auto [number, move] : actions_in(encoding, game)) {
    numbers.push_back(number);
    names.push_back(named(game.state(), move));
  }
  return {std::move(numbers), objects_of(names)};
}

struct PythonBatch {
  learning::GameBatch games;
  bool running = false;  // guarded by the GIL
};

// Without actions, this resets the batch.
void run_batch(PythonBatch& self, const std::optional<Array<const std::int64_t>>& actions,
               const Array<std::int16_t>& observations, const Array<bool>& masks,
               const Array<std::int32_t>& seats, const Array<bool>& ended,
               const Array<std::int32_t>& scores, const Array<float>& wins) {
  const learning::BatchArrays arrays{span_of(observations), span_of(masks),  span_of(seats),
                                     span_of(ended),        span_of(scores), span_of(wins)};
  if (std::exchange(self.running, true)) throw UsageError("the batch is running already");
  try {
    LongCall::run([&](LongCall& call) {
      const auto stop = [&call] { return call.stopped(); };
      if (actions)
        self.games.step(span_of(*actions), arrays, stop);
      else
        self.games.reset(arrays, stop);
    });
  } catch (...) {
    self.running = false;
    throw;
  }
  self.running = false;
}

}  // namespace

void bind_learning(nb::module_& module) {
  module.attr("layout_version") = learning::layout_version;

  nb::class_<Encoding>(module, "Encoding")
      .def("__init__",
           [](Encoding* self, const PythonGame& rules) {
             new (self) Encoding(rules.state().shared_ruleset());
           })
      .def_prop_ro("observation_size", &Encoding::observation_size)
      .def_prop_ro("action_count", &Encoding::action_count)
      .def("observation_blocks",
           [](const Encoding& self) { return fields_of(self.observation_blocks()); })
      .def("action_blocks", [](const Encoding& self) { return fields_of(self.action_blocks()); })
      .def("legal_actions", numbers_and_moves)
      .def(
          "observe",
          [](const Encoding& self, const PythonGame& game, Player seat,
             const Array<std::int16_t>& out) { self.observe(game.state(), seat, span_of(out)); },
          "game"_a, "seat"_a, "out"_a.noconvert())
      .def(
          "write_mask",
          [](const Encoding& self, const PythonGame& game, const Array<bool>& out) {
            self.write_mask(actions_in(self, game), span_of(out));
          },
          "game"_a, "out"_a.noconvert());

  nb::class_<PythonBatch>(module, "Batch")
      .def(
          "__init__",
          [](PythonBatch* self, const Encoding& encoding, int games, std::uint64_t seed,
             int threads, const std::optional<std::string>& opponent) {
            new (self) PythonBatch{{encoding, {games, seed, threads, opponent.value_or("")}}};
          },
          "encoding"_a, "games"_a, "seed"_a, "threads"_a, "opponent"_a.none())
      .def("run", run_batch, "actions"_a.noconvert().none(), "observations"_a.noconvert(),
           "masks"_a.noconvert(), "seats"_a.noconvert(), "ended"_a.noconvert(),
           "scores"_a.noconvert(), "wins"_a.noconvert());
}

}  // namespace carcassonne::python
