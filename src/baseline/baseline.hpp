#pragma once

#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "baseline/known_programs.hpp"
#include "baseline/pin.hpp"
#include "cases/condition.hpp"
#include "cases/surface.hpp"
#include "judge/diagnose.hpp"

namespace reprdiff {

/// A surface and a type. The surface goes by name, since a run may not have loaded its dialect.
struct PinTarget {
  std::string surface;
  Type type = Type::f64;
  friend auto operator<=>(const PinTarget&, const PinTarget&) = default;
};

PinTarget pin_target_of(const Case& item);

/// Pinned cases of one finding, which some subjects all answer alike.
struct KnownFinding {
  std::set<std::string> subjects;
  PinTarget target;
  Kind kind = Kind::other;
  /// Those that the cases came from, as seen from the baseline's folder; none for the built-in.
  std::vector<std::string> tables;
  std::string reason;
  std::string example;  ///< for people
  std::set<Pin> pins;

  std::string id() const;
};

/// Divergences that are meant. It has at least one of a kind, a limit and a condition.
struct DesignRule {
  std::string selector;
  Selection selection;  ///< what `selector` and `type` pick
  std::string type;     ///< empty for all
  std::string subject;  ///< empty for all
  std::string where;    ///< as it was written
  Condition condition;
  std::optional<Kind> kind;
  std::optional<Ulps> max_ulp;
  std::string reason;

  bool is_for(const std::string& name) const { return subject.empty() || subject == name; }
  bool applies_to(const Case& item) const;
  /// Without a kind, a limit covers only wrong digits, and a condition only answers.
  bool covers(const Comparison& comparison, const Diagnosis& diagnosis) const;
};

struct Baseline {
  std::vector<DesignRule> rules;
  std::vector<KnownFinding> known;
  std::vector<KnownProgram> programs;
  /// By subject, the release of reprdiff that last updated its pins.
  std::map<std::string, std::string> releases;
  bool is_of_first_release = false;  ///< whose files do not say so
  std::string digest;                ///< of the file's text, as it was read

  /// Empty if that is not known.
  std::string release_for(const std::string& subject) const;
};

/// Whether a baseline accepts a subject's divergence. May be called from many threads at once.
using Acceptance = std::function<bool(const Comparison&, const Diagnosis&)>;

/// It keeps its own copy of the subject's rules and pins.
Acceptance acceptance_of(const Baseline& baseline, const std::string& subject);

}  // namespace reprdiff
