#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "baseline/baseline.hpp"
#include "baseline/pin_update.hpp"
#include "judge/finding.hpp"
#include "report/report.hpp"

namespace reprdiff {

/// What one subject's run covers.
struct AuditScope {
  std::string subject;
  Selection selection;
  std::vector<std::string> tables;  ///< as in KnownFinding
  /// Some cases of those are left out, by --where, --args or an interrupt. A pin that the run does
  /// not meet is then neither stale nor removed.
  bool is_narrowed = false;
  /// Optional: whether the subject cannot even start a probe for the case's surface, type and
  /// route. Called after the run.
  std::function<bool(const Case&)> lacks_route;
};

/// Watches one subject's answers, to tell which of its pins are stale and how to update them. It
/// keeps only the cases that diverge or are pinned.
class PinAudit {
 public:
  PinAudit(const Baseline& baseline, AuditScope scope);

  /// Takes every case of the run with its final answer, in any order and from any thread. There is
  /// a diagnosis if the case would count as a divergence without a baseline.
  void see(const Comparison& comparison, const std::optional<Diagnosis>& diagnosis);

  // These two take the constructor's baseline, as it was or as update() left it.

  /// Adds a stale line for pins that the run should have met and did not. Says how many pins it
  /// could not judge, which rules it had no use for, and whether new cases are why it fails.
  void report_on(const Baseline& baseline, Report& report) const;

  /// Pins the divergences, but for unsteady ones and those that a rule covers, and removes the pins
  /// that the run refutes. The pins of cases that it was not given stay.
  PinUpdate update(const Baseline& baseline) const;

 private:
  struct SeenCase {
    Divergence answers;
    std::optional<Kind> kind;  ///< of the divergence, if it counts
    bool needs_pin = false;    ///< it counts, and no rule covers it
    bool is_new = false;       ///< the release that wrote the baseline lacked it
  };
  struct SeenRoute {
    Case example;
    std::set<Result::Form> forms;      ///< of the answers to the cases that were asked
    std::set<Result::Form> old_forms;  ///< of those to cases that are not new
  };
  struct SeenTarget {
    std::map<Pin, SeenCase> cases;
    std::map<int, SeenRoute> routes;
  };
  struct RuleUse {
    DesignRule rule;
    bool applies = false;
    bool is_needed = false;
  };
  enum class Fate : unsigned char;
  struct Outcome;

  bool is_in_scope(const KnownFinding& known) const;
  bool is_absent(const PinTarget& target, int route) const;
  Outcome outcome_of(const Pin& pin, const KnownFinding& known) const;
  static std::optional<Outcome> case_outcome(const Pin& pin, const KnownFinding& known,
                                             const SeenTarget& seen);
  static Outcome route_outcome(const Pin& pin, const SeenRoute& route);
  void add_pins(const PinTarget& target, const std::set<Pin>& pinned, PinUpdate& update) const;
  void report_on_entry(const KnownFinding& known, std::size_t& unjudged, Report& report) const;
  void note_new_cases(const Baseline& baseline, Report& report) const;

  AuditScope scope_;
  std::map<PinTarget, std::unordered_set<std::string>> pinned_keys_;
  bool is_from_first_release_;
  std::unordered_set<std::string> first_release_keys_;  ///< of the built-in cases

  std::mutex mutex_;
  std::vector<RuleUse> rules_;
  std::map<PinTarget, SeenTarget> seen_;
};

/// For a sweep's report, whose one subject this is: says what pins can and cannot do there.
void note_pins_in_sweep(const Baseline& baseline, const std::string& subject, Report& report);

}  // namespace reprdiff
