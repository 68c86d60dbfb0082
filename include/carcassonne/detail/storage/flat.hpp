// Arrays that lie in the same buffer as their owner, so that memcpy copies both.
#pragma once

#include <carcassonne/detail/attributes.hpp>
#include <carcassonne/support/array.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>

namespace carcassonne::detail {

// Hands out the room behind a header.
class Layout {
 public:
  static constexpr std::size_t alignment = 8;

  Layout(const void* header, std::size_t header_size) : header_(header), size_(header_size) {}

  // The distance from `owner`, a part of the header, to the new room.
  std::ptrdiff_t reserve(const void* owner, std::size_t bytes) {
    const std::size_t start = (size_ + alignment - 1) / alignment * alignment;
    size_ = start + bytes;
    return static_cast<const char*>(header_) - static_cast<const char*>(owner) +
           static_cast<std::ptrdiff_t>(start);
  }
  std::size_t size() const { return size_; }

 private:
  const void* header_;
  std::size_t size_;
};

template <class Item>
class FlatArray {
 public:
  void reserve(Layout& layout, int count) {
    distance_ = static_cast<Distance>(layout.reserve(this, to_size(count) * sizeof(Item)));
  }

  // Through an integer, since the items lie outside this object.
  Item* data() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<Item*>(reinterpret_cast<std::uintptr_t>(this) +
                                   static_cast<std::uint32_t>(distance_));
  }
  const Item* data() const { return const_cast<FlatArray*>(this)->data(); }
  Item& operator[](int at) { return data()[at]; }
  const Item& operator[](int at) const { return data()[at]; }

 private:
  // A type of its own, so that the compiler knows that writing an item leaves it alone.
  enum class Distance : std::uint32_t {};
  Distance distance_{};
};

template <class Item>
class FlatVector {
 public:
  void reserve(Layout& layout, int capacity) { items_.reserve(layout, capacity); }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item& operator[](int at) { return assert(at >= 0 && at < size_), items_[at]; }
  const Item& operator[](int at) const { return assert(at >= 0 && at < size_), items_[at]; }
  Item* begin() { return items_.data(); }
  Item* end() { return begin() + size_; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return begin() + size_; }

  void push_back(const Item& item) { items_[size_++] = item; }
  void resize(int size) { size_ = size; }
  void swap_out(int at) { items_[at] = items_[--size_]; }

  void insert(int at, const Item& item) {
    Item* const items = begin();
    for (int i = size_++; i > at; --i) items[i] = items[i - 1];
    items[at] = item;
  }
  void erase(int at) {
    --size_;
    for (int i = at; i < size_; ++i) items_[i] = items_[i + 1];
  }

 private:
  FlatArray<Item> items_;
  int size_ = 0;
};

}  // namespace carcassonne::detail
