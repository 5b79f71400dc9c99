#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cases/surface.hpp"
#include "judge/diagnose.hpp"
#include "judge/symptom.hpp"
#include "judge/tags.hpp"

namespace reprdiff {

struct Divergence {
  Case item;
  Result expected;
  Result actual;

  Comparison comparison() const { return {item, expected, actual}; }
};

/// A total order on cases that puts first the one that is easiest to read and to paste.
bool is_simpler(const Comparison& a, const Comparison& b);

/// The count of a finding's cases that have one symptom, and an even sample of them.
struct SymptomSample {
  static constexpr std::size_t max_cases = 96;

  Symptom symptom = Symptom::wrong_value;
  std::uint64_t count = 0;
  std::vector<Divergence> cases;  ///< those with the lowest fingerprints, in no order
  /// A heap of each case's fingerprint and place in `cases`.
  std::vector<std::pair<std::uint64_t, std::size_t>> keys;

  void offer(const Comparison& comparison);
};

/// All divergences that share a surface, type and kind. The result of add() and merge() does not
/// depend on their order.
struct Finding {
  static constexpr std::size_t max_examples = 10;

  Kind kind = Kind::other;
  std::uint64_t count = 0;
  Ulps max_ulp;
  /// How many had a distance of each bit length: 0, 1, 2 to 3, 4 to 7 and so on.
  std::array<std::uint64_t, 65> ulp_histogram{};
  std::uint64_t round_trip_failures = 0;
  std::uint64_t oracle_inexact = 0;
  Tags tags;                 ///< those that hold for every case
  std::uint64_t routes = 0;  ///< a bit for each route that fails

  /// How many were also put to the subject's own run-time parser, and how many it got wrong.
  std::uint64_t parser_checks = 0;
  std::uint64_t parser_failures = 0;

  std::vector<Divergence> examples;    ///< simplest first
  std::optional<Divergence> farthest;  ///< the case of `max_ulp`
  std::vector<SymptomSample> samples;  ///< in the order of symptoms

  // find_bugs() sets these.
  std::optional<Divergence> shrunk;          ///< a simpler case made from the first example
  std::string cause;                         ///< if all its cases have the same; or ""
  std::string cause_detail;                  ///< the cause's arithmetic for the example, or ""
  std::vector<std::string> possible_causes;  ///< the models that predict every output

  const Divergence& example() const { return shrunk ? *shrunk : examples.front(); }

  void add(const Evidence& evidence, const Diagnosis& diagnosis);
  void merge(const Finding& other);

  /// Visits the examples, the farthest case and the samples. A case may come more than once.
  void for_each_kept(const std::function<void(const Divergence&)>& visit) const;
  SymptomSample& sample_of(Symptom symptom);
};

/// "python.repr/f64/not-shortest".
std::string finding_id(const Surface& surface, Type type, Kind kind);

}  // namespace reprdiff
