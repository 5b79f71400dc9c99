#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace reprdiff {

/// Values made on first use. Threads that want the same key wait; other keys go ahead.
template <typename Key, typename Value>
class OnceMap {
 public:
  /// `make` returns a std::unique_ptr<Value>. If it throws, the next caller tries again.
  template <typename Make>
  Value& get(const Key& key, Make make) {
    Slot& slot = slot_for(key);
    const std::lock_guard lock(slot.mutex);
    if (!slot.value) slot.value = make();
    return *slot.value;
  }

  /// Visits the keys and values in order. No get() may be under way.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& [key, slot] : slots_) {
      if (slot.value) visit(key, *slot.value);
    }
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::unique_ptr<Value> value;
  };

  Slot& slot_for(const Key& key) {
    const std::lock_guard lock(mutex_);
    return slots_[key];
  }

  std::mutex mutex_;
  std::map<Key, Slot> slots_;
};

}  // namespace reprdiff
