#pragma once

#include <compare>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cases/surface.hpp"
#include "judge/diagnose.hpp"

namespace reprdiff {

/// One known divergence, as two short hashes that are the same on every machine.
struct Pin {
  static constexpr std::size_t key_size = 6;
  static constexpr std::size_t output_size = 5;
  static constexpr std::string_view alphabet =
      "+/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  std::string key;     ///< of the case
  std::string output;  ///< of the case and what the subject made of it
  friend auto operator<=>(const Pin&, const Pin&) = default;
};

/// The part of a result that is the same on every run: an answer, but no crash's or compiler's
/// message.
Result without_message(const Result& result);

Pin pin_of(const Case& item, const Result& actual);

/// One pin for all cases like `item`, on a route that the subject lacks altogether.
Pin route_pin_of(const Case& item, const Result& actual);

/// The pinned cases of one finding of one subject.
struct KnownFinding {
  std::string subject;
  const Surface* surface = nullptr;
  Type type = Type::f64;
  Kind kind = Kind::other;
  /// Those that the cases came from, as seen from the baseline's folder; none for the built-in.
  std::vector<std::string> tables;
  std::string reason;
  std::string example;  ///< for people
  std::set<Pin> pins;

  std::string id() const;
};

/// Divergences that are meant, whatever the case. It has a kind, a limit or both.
struct DesignRule {
  std::string selector;
  Selection selection;  ///< what `selector` and `type` pick
  std::string type;     ///< empty for all
  std::string subject;  ///< empty for all
  std::optional<Kind> kind;
  std::optional<Ulps> max_ulp;
  std::string reason;

  bool is_for(const std::string& name) const { return subject.empty() || subject == name; }
  /// A limit alone covers wrong digits only, and no lost sign, special value or layout.
  bool covers(const Comparison& comparison, const Diagnosis& diagnosis) const;
};

struct Baseline {
  std::vector<DesignRule> rules;
  std::vector<KnownFinding> known;
};

}  // namespace reprdiff
