#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cases/condition.hpp"
#include "judge/finding.hpp"

namespace reprdiff {

/// The cases that a bug has of one finding.
struct BugPart {
  const Surface* surface = nullptr;
  Type type = Type::f64;
  Kind kind = Kind::other;
  std::uint64_t count = 0;
  std::uint64_t routes = 0;         ///< a bit for each route that shows the bug
  std::uint64_t spared_routes = 0;  ///< and for each that gets such a case right
};

/// What became of a case between an old build and a new one.
enum class ChangeDirection : unsigned char {
  broken,
  changed,  ///< wrong in both, in different ways
  fixed,
};

constexpr std::string_view name_of(ChangeDirection direction) {
  return direction == ChangeDirection::broken    ? "broken"
         : direction == ChangeDirection::changed ? "changed"
                                                 : "fixed";
}

/// The best account of one thing to fix. Every divergence is in exactly one bug.
struct Bug {
  std::string id;  ///< unique among a subject's bugs, and the same in each shard that has the bug
  std::string title;
  Kind kind = Kind::other;                 ///< of `example`
  Symptom symptom = Symptom::wrong_value;  ///< the commonest
  Condition when;  ///< holds for all its cases; empty if nothing sets them apart
  std::vector<BugPart> parts;
  std::uint64_t count = 0;
  /// How many cases of the bug's surfaces fit `when`, its own included; if that is known.
  std::optional<std::uint64_t> fitting;
  /// Whether the counts are scaled up from samples, so that `when` may miss some cases.
  bool is_estimate = false;
  Ulps max_ulp;  ///< zero where a distance would say nothing, as for a sign
  /// Counted among `count`: texts that do not read back, and answers that are correctly rounded
  /// while the oracle's are not.
  std::uint64_t round_trip_failures = 0;
  std::uint64_t oracle_inexact = 0;

  Divergence example;                  ///< the simplest; it may be a case that was not planned
  std::optional<Divergence> found_as;  ///< the planned case that `example` was shrunk from
  Divergence worst;
  std::string cause;         ///< or ""
  std::string cause_detail;  ///< the cause's arithmetic for the example, or ""

  /// Only for a change. `example` has the old build's answer if the bug is fixed, and otherwise the
  /// new one's; `other_answer` is that of the other build.
  std::optional<ChangeDirection> direction;
  Result other_answer;

  std::vector<std::uint64_t> members;  ///< for has(), sorted; not kept in files

  /// Whether the case is among the failures that this bug was made from.
  bool has(const Case& item) const;
  std::vector<const Surface*> surfaces() const;
};

/// Most harmful first: stops and wrong values, then lost digits, then spelling; and then by count.
void sort_by_harm(std::vector<Bug>& bugs);

/// What Bug::members holds for a case.
std::uint64_t member_key(const Case& item);

/// The bug that has the case, or null.
const Bug* bug_with(std::span<const Bug> bugs, const Case& item);

}  // namespace reprdiff
