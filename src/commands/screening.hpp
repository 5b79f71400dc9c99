#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "answer/library_answerer.hpp"
#include "commands/sweep_plan.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

/// Sweeps a library at its own speed. Its workers draw, call and judge in one loop. Right answers
/// are only counted, and the doubtful ones alone become batches for the pipeline.
class ScreenedSweep final : public Answerer {
 public:
  struct Hooks {
    /// Takes up to so many case numbers. The range is empty when there are no more.
    std::function<std::pair<std::uint64_t, std::uint64_t>(std::uint64_t wanted)> take;
    /// Told how many of those were right, and how many the plan left out.
    std::function<void(std::uint64_t right, std::uint64_t left_out)> count;
  };

  /// All must outlive this. Right answers are counted in `tally`.
  ScreenedSweep(const LibraryAnswerer& library, const SweepPlan& plan, const PlannedCases& cases,
                const DirectAnswerer& expected, Tally& tally, Hooks hooks);

  /// The cases come from Hooks::take, not from the source.
  void answer(Target target, const BatchSource& source, const BatchSink& sink) const override;

 private:
  const LibraryAnswerer& library_;
  Screen screen_;
  Tally& tally_;
  Hooks hooks_;
};

}  // namespace reprdiff
