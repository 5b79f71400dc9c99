#include <algorithm>
#include <optional>
#include <tuple>

#include "judge/bugs/title.hpp"
#include "judge/find_bugs.hpp"

namespace reprdiff {
namespace {

std::span<const Condition> terms_of(const Condition& condition) {
  return condition.form == Condition::Form::all ? std::span(condition.parts)
                                                : std::span(&condition, 1);
}

/// Whether `a` holds wherever `b` does, as far as that shows term by term.
bool is_implied(const Condition& a, const Condition& b) {
  using Form = Condition::Form;
  if (a == b) return true;
  if (b.form == Form::any)
    return std::ranges::all_of(b.parts, [&](const Condition& part) { return is_implied(a, part); });
  if (a.form == Form::any)
    return std::ranges::any_of(a.parts, [&](const Condition& part) { return is_implied(part, b); });
  if (a.form != Form::comparison || b.form != Form::comparison || a.field != b.field) return false;
  const auto is_lower = [](const Condition& bound) {
    return bound.relation == Relation::at_least || bound.relation == Relation::above;
  };
  const auto is_upper = [](const Condition& bound) {
    return bound.relation == Relation::at_most || bound.relation == Relation::below;
  };
  const bool face_one_way = (is_lower(a) && is_lower(b)) || (is_upper(a) && is_upper(b));
  return (face_one_way || b.relation == Relation::equal) && a.holds_for(b.value);
}

/// The terms of either that the other implies, so that it holds for the cases of both.
Condition common_condition(const Condition& a, const Condition& b) {
  std::vector<Condition> terms;
  for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    for (const Condition& term : terms_of(*own)) {
      const auto implies = [&](const Condition& each) { return is_implied(term, each); };
      if (std::ranges::any_of(terms_of(*other), implies) && !std::ranges::contains(terms, term))
        terms.push_back(term);
    }
  }
  return all_of(std::move(terms));
}

bool shares_surface_with(const Bug& a, const Bug& b) {
  return std::ranges::any_of(a.parts, [&](const BugPart& part) {
    return std::ranges::contains(b.parts, part.surface, &BugPart::surface);
  });
}

/// Shards see other cases, so they may differ in the surfaces and the boundaries of one bug.
bool is_same_fault(const Bug& a, const Bug& b) {
  if (!a.cause.empty() || !b.cause.empty()) return a.cause == b.cause;
  return a.symptom == b.symptom && shares_surface_with(a, b) &&
         (a.when.matches(b.example.item) || b.when.matches(a.example.item));
}

void add_parts(std::vector<BugPart>& parts, std::span<const BugPart> more) {
  const auto finding_of = [](const BugPart& part) {
    return std::tuple(part.surface, part.type, part.kind);
  };
  for (const BugPart& part : more) {
    const auto same = std::ranges::find(parts, finding_of(part), finding_of);
    if (same == parts.end()) {
      parts.push_back(part);
      continue;
    }
    same->count += part.count;
    same->routes |= part.routes;
    same->spared_routes = (same->spared_routes | part.spared_routes) & ~same->routes;
  }
}

void absorb_bug(Bug& whole, const Bug& part) {
  Condition when = common_condition(whole.when, part.when);
  const bool keeps_count = whole.fitting && part.fitting && whole.when == part.when;
  whole.fitting = keeps_count ? std::optional(*whole.fitting + *part.fitting) : std::nullopt;
  // A title tells the condition, so it must be that of the wider one.
  if (when != whole.when) {
    whole.title = when == part.when ? part.title : bare_title(whole);
    whole.when = std::move(when);
  }
  if (whole.cause != part.cause) {
    whole.cause = whole.cause_detail = "";
    whole.title = bare_title(whole);
  }
  add_parts(whole.parts, part.parts);
  whole.count += part.count;
  whole.is_estimate |= part.is_estimate;
  whole.round_trip_failures += part.round_trip_failures;
  whole.oracle_inexact += part.oracle_inexact;
  if (part.max_ulp > whole.max_ulp) {
    whole.max_ulp = part.max_ulp;
    whole.worst = part.worst;
  }
  if (is_simpler(part.example.comparison(), whole.example.comparison())) {
    whole.example = part.example;
    whole.found_as = part.found_as;
    whole.kind = part.kind;
    whole.cause_detail = whole.cause.empty() ? "" : part.cause_detail;
  }
  whole.members.clear();
}

}  // namespace

void merge_bugs(std::vector<Bug>& whole, std::span<const Bug> shard) {
  const auto earlier = static_cast<std::ptrdiff_t>(whole.size());
  for (const Bug& bug : shard) {
    auto same = std::ranges::find(whole, bug.id, &Bug::id);
    if (same == whole.end()) {
      same = std::find_if(whole.begin(), whole.begin() + earlier,
                          [&](const Bug& other) { return is_same_fault(other, bug); });
      if (same == whole.begin() + earlier) same = whole.end();
    }
    if (same == whole.end()) {
      whole.push_back(bug);
    } else {
      absorb_bug(*same, bug);
    }
  }
  sort_by_harm(whole);
}

}  // namespace reprdiff
