#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "cases/case.hpp"

namespace reprdiff {

/// Consecutive cases of one surface, type and route. Batches are reused and never shrink, so that
/// their strings keep their memory.
class Batch {
 public:
  std::uint64_t first = 0;  ///< the place of the first case in its stream

  void resize(std::size_t size) {
    size_ = size;
    if (size <= cases_.size()) return;
    cases_.resize(size);
    answers_.resize(size);
  }
  std::size_t size() const { return size_; }
  std::span<Case> cases() { return std::span(cases_).first(size_); }
  std::span<Result> answers() { return std::span(answers_).first(size_); }

  /// Moves the answers to earlier_answers(), so that a second party can answer the same batch.
  void keep_answers() {
    earlier_.resize(answers_.size());
    answers_.swap(earlier_);
  }
  std::span<Result> earlier_answers() { return std::span(earlier_).first(size_); }

 private:
  std::size_t size_ = 0;
  std::vector<Case> cases_;
  std::vector<Result> answers_;
  std::vector<Result> earlier_;
};

using BatchPointer = std::unique_ptr<Batch>;

/// Yields a batch of about `wanted` cases, or null at the end and ever after.
using BatchSource = std::function<BatchPointer(std::size_t wanted)>;

inline constexpr std::size_t full_batch_size = 1024;

}  // namespace reprdiff
