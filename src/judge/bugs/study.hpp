#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "judge/bugs/region.hpp"
#include "judge/causes.hpp"
#include "judge/find_bugs.hpp"
#include "judge/symptom.hpp"

// What the steps of find_bugs() share.

namespace reprdiff {

/// A divergence, with what is known of it so far.
struct FailedCase {
  const Divergence* divergence = nullptr;
  Tally* tally = nullptr;
  Diagnosis diagnosis;
  Symptom symptom = Symptom::wrong_value;
  std::string detail;
  std::uint64_t count = 1;  ///< how many divergences it stands for
  std::uint64_t key = 0;    ///< member_key(), which also gives an order that is as good as random
  Point point;
  const Hypothesis* cause = nullptr;
  std::string cause_text;

  const Case& item() const { return divergence->item; }
  Comparison comparison() const { return divergence->comparison(); }
};

/// What two cases must share, besides the symptom, to be of one bug: an error's name, or "".
std::string detail_of(Symptom symptom, const Comparison& comparison);

/// Judges a divergence that no finding holds.
FailedCase examine(const Divergence& divergence, Tally& tally);

/// Whether the subject was asked the case, and got it right or wrong.
bool has_passed(const Divergence& observed);
bool has_failed(const Divergence& observed);

/// The failures that will be one bug.
using FailureGroup = std::vector<const FailedCase*>;

/// The cases of one surface that has findings, each list in the order of keys.
struct SurfaceCases {
  const Surface* surface = nullptr;
  std::vector<FailedCase> failures;
  Points passes;
};

/// All that is known of one subject's run.
class Study {
 public:
  /// The tallies and the record's failures must outlive it.
  Study(std::span<Tally> tallies, const RunRecord& record);

  const RunRecord& record() const { return record_; }
  std::span<SurfaceCases> surfaces() { return surfaces_; }
  std::span<const SurfaceCases> surfaces() const { return surfaces_; }
  std::span<const Feature> features() const { return features_; }

  /// Whether the group shares a sample with another, so that its count is scaled up from that.
  bool is_estimated(const FailureGroup& group) const;
  /// The failure's point, as if it had taken another route.
  Point on_route(const FailedCase& failure, int route) const;

  /// The cases of the group's surfaces that are free of its fault: those that pass, and those that
  /// fail in a way that the fault would have hidden. It samples down to about `most`.
  Points counter_cases(const FailureGroup& group, std::size_t most) const;
  /// Every case of the group's surfaces that is not in it, sampled likewise.
  Points other_cases(const FailureGroup& group, std::size_t most) const;
  Points passing_cases(const FailureGroup& group, std::size_t most) const;

  /// The record's observe, or else nothing but untested answers.
  std::vector<Divergence> observe(std::span<const Case> cases) const;

 private:
  void add_failures(Tally& tally, std::span<const Divergence* const> recorded, SurfaceCases& cases);
  void add_passes(std::span<const Tally> tallies, FeatureReader& reader);
  Points cases_beside(const FailureGroup& group, std::size_t most,
                      const std::function<bool(const FailedCase&)>& counts) const;

  const RunRecord& record_;
  std::deque<Divergence> copies_;  ///< of findings' cases, since findings change
  std::vector<SurfaceCases> surfaces_;
  std::vector<Feature> features_;
  std::map<std::pair<const Tally*, int>, std::uint32_t> streams_;
};

/// The group's points, sampled down to about `most`, with the weight kept.
Points points_of(const FailureGroup& group, std::size_t most = SIZE_MAX);
std::uint64_t count_of(const FailureGroup& group);

/// The group cut by separating_regions(), without empty pieces.
std::vector<FailureGroup> divided(const FailureGroup& group, std::span<const Region> tests);

/// The case that stands for the most: one with the group's commonest symptom.
const FailedCase& typical_of(const FailureGroup& group);

}  // namespace reprdiff
