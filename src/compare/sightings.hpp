#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "baseline/baseline.hpp"
#include "compare/check.hpp"

namespace reprdiff {

/// A subject's answers to all the cases that some tables have for a selection.
struct Sitting {
  const Party& subject;
  const Policy& policy;  ///< without a baseline
  const Selection& selection;
  std::vector<std::string> tables;  ///< as in KnownFinding
  const Exam& exam;
  std::span<const Result> actual;

  Comparison at(std::size_t place) const {
    return {exam.cases[place], exam.expected[place], actual[place]};
  }
};

/// A case of a sitting, or the first case of a route.
struct Sighting {
  std::size_t place = 0;
  std::optional<Diagnosis> diagnosis;  ///< if it is a divergence that the policy counts
};

/// A sitting's cases, to be found by pin.
class Sightings {
 public:
  /// The sitting must outlive this. A route that the subject lacks is one sighting.
  Sightings(const Sitting& sitting, const Baseline& baseline);

  using Target = std::pair<const Surface*, Type>;
  /// The cases whose answers differ, in any way.
  const std::map<Target, std::map<Pin, Sighting>>& differences() const { return differences_; }

  /// The case with just this output, or null.
  const Sighting* find(const Target& target, const Pin& pin) const;
  /// The case with this key, whatever its output, or null.
  const Sighting* find_case(const Target& target, const std::string& key);

 private:
  const Sitting& sitting_;
  std::map<Target, std::map<Pin, Sighting>> differences_;
  /// Filled on demand, since a run that meets every pin needs none of it.
  std::map<Target, std::map<std::string, Sighting>> cases_;
};

}  // namespace reprdiff
