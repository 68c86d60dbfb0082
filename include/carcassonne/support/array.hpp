// Indexing by the library's numbers, which are signed, without a cast at every use.
#pragma once

#include <array>
#include <cstddef>

namespace carcassonne {

/// Returns a number or an id, which must not be negative, as an index for a standard container.
template <class Index>
constexpr std::size_t to_size(Index index) {
  return static_cast<std::size_t>(index);
}

/// A std::array that any number or id may index, such as a Player or a Side.
template <class Item, std::size_t Size>
struct Array : std::array<Item, Size> {
  /// Returns the item at an index, which must be in range.
  template <class Index>
  constexpr Item& operator[](Index index) {
    return std::array<Item, Size>::operator[](to_size(index));
  }
  /// Does the same for reading.
  template <class Index>
  constexpr const Item& operator[](Index index) const {
    return std::array<Item, Size>::operator[](to_size(index));
  }
};

}  // namespace carcassonne
