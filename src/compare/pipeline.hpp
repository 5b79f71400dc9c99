#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>

#include "compare/answerers.hpp"
#include "compare/policy.hpp"
#include "judge/tally.hpp"

namespace reprdiff {

/// Where one run of the pipeline puts what it finds.
struct PipelineSinks {
  /// Counts the cases that are right, and those of which nothing is expected.
  Tally& matches;
  /// Gets all others, in order and with their numbers. It may take their contents.
  std::function<void(std::span<Divergence>, std::span<const std::uint64_t>)> differences;
  /// Optional: called after each batch is compared.
  std::function<void(const Batch&)> after_batch;
};

/// The result that stands for two different answers to one case.
Result changed_answer(const Result& first, const Result& second, bool is_one_right);

/// The one loop of every command that judges: ask the subject, compare with what is expected, and
/// confirm each difference. Any number of threads may run it.
class Pipeline {
 public:
  /// Both must outlive this.
  Pipeline(const Answerers& subject, const Policy& policy) : subject_(subject), policy_(policy) {}

  /// Every case of a batch that was compared is in the sinks, even if this throws Interrupted.
  void run(Target target, const BatchSource& source, const DirectAnswerer& expected,
           const PipelineSinks& sinks);
  /// The same with other answers than the subject's own answerer would give now.
  void run(Target target, const Answerer& actual, const BatchSource& source,
           const DirectAnswerer& expected, const PipelineSinks& sinks);

 private:
  struct Steadiness {
    std::atomic<std::uint64_t> rounds = 0;
    std::atomic<bool> has_varied = false;
  };
  void confirm(Target target, std::span<Divergence> differences);
  bool ask_again(const Answerer& answerer, std::span<Divergence* const> differences) const;

  const Answerers& subject_;
  const Policy& policy_;
  OnceMap<Target, Steadiness> steadiness_;
};

}  // namespace reprdiff
