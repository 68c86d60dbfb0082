// Each limit on what modules declare, as docs/limits.md states it: at its value, and one past it.
#include "kit/scripted.hpp"
#include "support/catch.hpp"

namespace carcassonne::test {
namespace {

struct Limit {
  const char* what;
  int most;
  std::function<void(Setup&, int count)> declare;
};

template <class Add>
auto each_of(Add add, int built_in = 0) {
  return [=](Setup& setup, int count) {
    for (int number = built_in; number < count; ++number) add(setup, "n" + std::to_string(number));
  };
}

std::vector<std::string> distinct_words(int count) {
  std::vector<std::string> words;
  words.reserve(count);
  for (int number = 0; number < count; ++number) words.push_back(std::to_string(number));
  return words;
}

TEST_CASE("modules may declare things up to each limit, and no more") {
  using Name = const std::string&;
  const Limit limit = GENERATE(
      Limit{"tokens", 64, each_of([](Setup& setup, Name name) { setup.add_token(name); })},
      Limit{"figures", 64, each_of([](Setup& setup, Name name) { setup.add_figure(name); })},
      Limit{"markers", 64, each_of([](Setup& setup, Name name) { setup.add_marker({name}); })},
      Limit{"pieces", 16, each_of([](Setup& setup, Name name) { setup.add_piece({name}); }, 1)},
      Limit{"choices", 64, each_of([](Setup& setup, Name name) { setup.add_action({name}); })},
      Limit{"sources", 256, each_of([](Setup& setup, Name name) { setup.add_source(name); }, 4)},
      Limit{"lists", 32, each_of([](Setup& setup, Name) { setup.list_segments(Icon::pennant); })},
      Limit{"piles", 16'000, [](Setup& setup, int count) { setup.add_marker({"a", count}); }},
      Limit{"links", 16'000, [](Setup& setup, int count) { setup.allow_links(count); }},
      Limit{"faces", 4'000,
            [](Setup& setup, int count) { setup.add_die({.name = "a", .faces = count}); }},
      Limit{"words", 256,
            [](Setup& setup, int count) {
              setup.add_action({"a", "", ChoiceShape::spot, distinct_words(count)});
            }},
      Limit{"KiB of data", 1024,
            each_of([](Setup& setup, Name) { setup.add_data<std::array<char, 1024>>(); })});
  INFO(limit.what);
  const auto rules_with = [&](int count) {
    return Ruleset::make({.expansions = {"scripted"}},
                         catalog_with({.declare = [&](Setup& set) { limit.declare(set, count); }}));
  };

  State state(rules_with(limit.most));
  Random random(1);
  while (!state.over()) REQUIRE_FALSE(state.apply(state.random_move(random)));
  CHECK_THROWS_AS(rules_with(limit.most + 1), Error);
}

}  // namespace
}  // namespace carcassonne::test
