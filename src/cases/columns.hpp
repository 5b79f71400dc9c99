#pragma once

#include <compare>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"

// Many cases or results in little memory.

namespace reprdiff {

/// A surface, one of its types and one of its routes: what one probe answers.
struct Target {
  const Surface* surface = nullptr;
  Type type = Type::f64;
  std::uint8_t route = 0;

  /// A case of this target, without input or arguments.
  Case blank_case() const { return {.surface = surface, .type = type, .route = route}; }
  /// "python.repr/f64/str".
  std::string name() const;
  friend auto operator<=>(const Target&, const Target&) = default;
};

inline Target target_of(const Case& item) { return {item.surface, item.type, item.route}; }

/// Texts end to end. It takes no memory while all are empty.
class TextColumn {
 public:
  /// `index` is the number of texts so far.
  void append(std::size_t index, std::string_view text) {
    if (text.empty() && is_blank()) return;
    ends_.resize(index);
    ends_.push_back(bytes_.append(text).size());
  }
  std::string_view operator[](std::size_t index) const {
    if (is_blank()) return {};
    const std::size_t start = index == 0 ? 0 : ends_[index - 1];
    return {bytes_.data() + start, ends_[index] - start};
  }
  bool is_blank() const { return ends_.empty(); }
  void clear() {
    bytes_.clear();
    ends_.clear();
  }

 private:
  std::string bytes_;
  std::vector<std::size_t> ends_;
};

/// Cases of one target, as a column each of bits, texts, arguments and labels.
class CaseColumns {
 public:
  explicit CaseColumns(Target target = {}) : target_(target) {}

  Target target() const { return target_; }
  std::size_t size() const { return bits_.size(); }

  void push_back(const Case& item) {
    if (has_more_than_bits_ || !item.text.empty() || !item.args.empty() || !item.label.empty())
      append_rest(item);
    bits_.push_back(item.bits);
  }
  /// Keeps the memory.
  void clear();

  /// Overwrites `item`, reusing its memory.
  void read(std::size_t index, Case& item) const;
  /// The same for an item that is blank or was last read from these columns.
  void read_next(std::size_t index, Case& item) const {
    item.bits = bits_[index];
    if (has_more_than_bits_) read_rest(index, item);
  }

 private:
  void append_rest(const Case& item);
  void read_rest(std::size_t index, Case& item) const;

  Target target_;
  bool has_more_than_bits_ = false;
  std::vector<Bits> bits_;
  TextColumn texts_;
  TextColumn arguments_;
  TextColumn labels_;
};

/// A view of consecutive cases, in columns or not. What an iterator shows lasts until it moves on.
class CaseRange {
 public:
  CaseRange() = default;
  // NOLINTBEGIN(*-explicit-constructor): like std::span
  CaseRange(const CaseColumns& columns) : columns_(&columns), size_(columns.size()) {}
  CaseRange(std::span<const Case> cases) : cases_(cases.data()), size_(cases.size()) {}
  CaseRange(const std::vector<Case>& cases) : CaseRange(std::span(cases)) {}
  // NOLINTEND(*-explicit-constructor)

  class Iterator {
   public:
    using value_type = Case;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(const CaseRange& range)
        : columns_(range.columns_),
          cases_(range.cases_),
          index_(range.first_),
          end_(range.first_ + range.size_),
          item_(columns_ != nullptr ? columns_->target().blank_case() : Case()) {}

    const Case& operator*() const {
      if (columns_ == nullptr) return cases_[index_];
      columns_->read_next(index_, item_);
      return item_;
    }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    void operator++(int) { ++index_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return index_ == end_; }

   private:
    const CaseColumns* columns_;
    const Case* cases_;
    std::size_t index_;
    std::size_t end_;
    mutable Case item_;
  };

  Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Case front() const { return *begin(); }

  CaseRange part(std::size_t first, std::size_t count) const {
    CaseRange result = *this;
    result.first_ += first;
    result.size_ = count;
    return result;
  }
  std::vector<Case> to_vector() const;
  /// The cases as objects, which are put in `scratch` if they are in columns.
  std::span<const Case> spread(std::vector<Case>& scratch) const;

 private:
  const CaseColumns* columns_ = nullptr;
  const Case* cases_ = nullptr;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
};

/// Results by index, set in any order and packed end to end.
class ResultColumn {
 public:
  void set(std::size_t index, const Result& result);
  bool has(std::size_t index) const { return index < starts_.size() && starts_[index] != 0; }
  /// Overwrites `result`, reusing its memory. One that was never set is untested.
  void read(std::size_t index, Result& result) const;

 private:
  std::string bytes_;
  std::vector<std::size_t> starts_;  ///< one past the offset, or 0
};

}  // namespace reprdiff
