// The lists of a Ruleset.
#pragma once

#include <carcassonne/detail/checks.hpp>
#include <carcassonne/detail/sequence.hpp>
#include <carcassonne/model/types.hpp>
#include <carcassonne/support/names.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace carcassonne {

/// Named things, such as the tiles of a Ruleset. A loop goes through them in the order of their
/// ids.
template <class Id, class Item>
class Table {
 public:
  /// Returns the item with that id. It throws a UsageError for `none` or any id that is not here.
  const Item& operator[](Id id) const { return items_[checked(id)]; }
  /// Returns the item with that id for changing. It throws as the const overload does.
  Item& operator[](Id id) { return items_[checked(id)]; }
  /// Returns the item for an id that is known to be valid.
  const Item& unchecked(Id id) const { return items_[to_size(id)]; }

  /// Returns the number of items.
  int size() const { return size_; }
  /// Returns true if an item has that id.
  bool contains(Id id) const { return static_cast<unsigned>(id) < static_cast<unsigned>(size_); }
  /// Returns an iterator at the item with the lowest id.
  auto begin() const { return items_.begin(); }
  /// Returns the iterator that follows the last listed item.
  auto end() const { return items_.begin() + size_; }
  /// Returns the ids of all items, as a range.
  auto ids() const {
    return detail::numbered(0, size(), [](int number) { return static_cast<Id>(number); });
  }

  /// Returns the id for a name in any letter case, or `none` if there is no such item.
  Id find(std::string_view name) const {
    for (const Id id : ids())
      if (same_name(unchecked(id).name, name)) return id;
    return Id::none;
  }

  /// Returns the names of all items, in the order of their ids.
  std::vector<std::string> names() const {
    std::vector<std::string> all;
    all.reserve(items_.size());
    for (const Item& item : *this) all.push_back(item.name);
    return all;
  }

  /// Appends an item, and returns its id. It must not follow add_unlisted().
  Id add(Item item) {
    ++size_;
    return add_unlisted(std::move(item));
  }
  /// Appends an item that only unchecked() reaches. All of these come after the others.
  Id add_unlisted(Item item) {
    items_.push_back(std::move(item));
    return static_cast<Id>(items_.size() - 1);
  }

 private:
  std::size_t checked(Id id) const { return to_size(detail::checked(index_of(id), size_, "id")); }

  std::vector<Item> items_;
  int size_ = 0;
};

}  // namespace carcassonne
