#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "cases/generator.hpp"
#include "dialects/registry.hpp"
#include "judge/find_bugs.hpp"

namespace reprdiff {

/// Turns the right answer into a faulty subject's.
using Spoiler = std::function<void(const Case&, Result&)>;

/// A run of a subject that is the reference with faults, without any process.
struct ModelRun {
  explicit ModelRun(Spoiler spoiler) : spoil(std::move(spoiler)) {}

  Divergence answer(const Case& item) const {
    Divergence seen{item};
    item.surface->reference(item, {}, seen.expected);
    seen.actual = seen.expected;
    spoil(item, seen.actual);
    return seen;
  }

  void add(const Case& item) {
    auto tally = std::ranges::find_if(tallies, [&](const Tally& other) {
      return other.surface == item.surface && other.type == item.type;
    });
    if (tally == tallies.end())
      tally = tallies.insert(tally, {item.surface, &conversion_of(*item.surface).rules, item.type});
    const Divergence seen = answer(item);
    const bool diverges = !same_answer(seen.expected, seen.actual);
    tally->count_case(item, seen.expected, seen.actual, diverges);
    (diverges ? failures : passes).push_back(seen);
    if (!diverges) return;
    Evidence evidence;
    evidence.read(*tally->rules, seen.comparison());
    const Diagnosis diagnosis = diagnose(evidence);
    tally->findings[diagnosis.kind].add(evidence, diagnosis);
  }

  void add(const std::string& surface, double value, std::string_view args = "[]") {
    add({.surface = find_surface(surface), .bits = bits_of(value), .args = parse_args(args)});
  }

  /// Distinct generated cases on the first route.
  void add_generated(const std::string& surface, Type type, std::uint64_t count, std::uint64_t seed,
                     const std::optional<Args>& args = std::nullopt) {
    const CaseSequence sequence(*find_surface(surface), type, mixed_generator, seed, args);
    for (std::uint64_t number = 0; number < count; ++number) {
      Case item;
      sequence.draw(number, 0, item);
      if (known.insert(member_key(item)).second) add(item);
    }
  }

  RunRecord record() {
    const auto for_each_pass = [this](const PassVisitor& visit) {
      for (const Divergence& pass : passes) visit(pass.item, pass.expected);
    };
    const auto observe = [this](std::span<const Case> cases) {
      ++rounds;
      std::vector<Divergence> seen;
      for (const Case& item : cases) seen.push_back(answer(item));
      return seen;
    };
    return {failures, for_each_pass, observe};
  }

  std::vector<Bug> bugs() { return find_bugs(tallies, record()); }

  Spoiler spoil;
  std::vector<Tally> tallies;
  std::vector<Divergence> failures;
  std::vector<Divergence> passes;
  std::set<std::uint64_t> known;
  int rounds = 0;
};

/// A line a bug, for the messages of tests.
inline std::string summary_of(const std::vector<Bug>& bugs) {
  std::string text;
  for (const Bug& bug : bugs)
    text += std::to_string(bug.count) + " " + bug.title + " | " + format_condition(bug.when) + "\n";
  return text;
}

/// A fault that shows where a condition holds.
inline Spoiler spoil_where(std::string_view text, const std::function<void(Result&)>& change) {
  return [condition = parse_condition(text), change](const Case& item, Result& result) {
    if (result.is_answer() && condition.matches(item)) change(result);
  };
}

inline void drop_minus(Result& result) {
  const std::size_t at = result.text.find_first_not_of(' ');
  if (at != std::string::npos && result.text[at] == '-') result.text.erase(at, 1);
}

}  // namespace reprdiff
