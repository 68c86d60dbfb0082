// Forward ranges that allocate nothing. <ranges> would add much to every user's compile.
#pragma once

#include <carcassonne/detail/checks.hpp>

#include <bit>
#include <cstddef>
#include <iterator>
#include <new>

namespace carcassonne::detail {

// Goes through the values of a Cursor, which has get(), advance() and ==.
template <class Cursor>
class Iterator {
 public:
  using value_type = decltype(Cursor().get());
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::input_iterator_tag;  // since it gives values, not references
  using iterator_concept = std::forward_iterator_tag;

  constexpr value_type operator*() const { return cursor.get(); }
  constexpr Iterator& operator++() {
    cursor.advance();
    return *this;
  }
  constexpr Iterator operator++(int) {
    const Iterator before = *this;
    cursor.advance();
    return before;
  }
  bool operator==(const Iterator&) const = default;

  Cursor cursor;
};

// get(n) for n = first, next(first), ... until `last`.
template <class Next, class Get>
class Sequence {
 public:
  Sequence(int first, int last, Next next, Get get)
      : first_(first), last_(last), next_(next), get_(get) {}
  Sequence(const Sequence&) = default;
  // Range adaptors need assignment. A lambda cannot be assigned, so this makes a copy in place.
  Sequence& operator=(Sequence other) {
    new (this) Sequence(other);
    return *this;
  }
  ~Sequence() = default;

  auto begin() const { return Iterator<Cursor>{{this, first_}}; }
  auto end() const { return Iterator<Cursor>{{this, last_}}; }
  bool empty() const { return first_ == last_; }
  auto front() const {
    if (empty()) throw_usage_error("an empty range has no front()");
    return get_(first_);
  }

 private:
  struct Cursor {
    const Sequence* of;
    int at;

    auto get() const { return of->get_(at); }
    void advance() { at = of->next_(at); }
    bool operator==(const Cursor& other) const { return at == other.at; }
  };

  int first_;
  int last_;
  Next next_;
  Get get_;
};

template <class Get>
auto numbered(int first, int last, Get get) {
  return Sequence(first, last, [](int at) { return at + 1; }, get);
}

// The numbers of the set bits, from the lowest.
template <class Number = int>
auto set_bits(unsigned bits) {
  return Sequence(
      static_cast<int>(bits), 0,
      [](int rest) {
        return static_cast<int>(static_cast<unsigned>(rest) & (static_cast<unsigned>(rest) - 1));
      },
      [](int rest) { return static_cast<Number>(std::countr_zero(static_cast<unsigned>(rest))); });
}

}  // namespace carcassonne::detail
