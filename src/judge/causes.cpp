#include "judge/causes.hpp"

#include <algorithm>
#include <format>

#include "judge/printing_faults.hpp"
#include "judge/reading_faults.hpp"
#include "util/once_map.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

const std::vector<Hypothesis>& own_hypotheses(const Rules& rules) {
  static OnceMap<const Rules*, std::vector<Hypothesis>> by_rules;
  return by_rules.get(&rules, [&] {
    auto own = std::make_unique<std::vector<Hypothesis>>();
    for (const Cause& cause : rules.causes) {
      const auto predicts = [&cause](const Evidence& evidence) {
        return cause.predicts(evidence.comparison());
      };
      own->push_back({cause.text, 0, predicts, cause.holds_everywhere, &cause});
    }
    return own;
  });
}

bool has_wrong_digits(Kind kind) {
  return (kind >= Kind::wrong_value && kind <= Kind::false_infinity) ||
         (kind >= Kind::too_few_digits && kind <= Kind::tie && kind != Kind::special);
}

}  // namespace

std::string Hypothesis::text() const { return fill_in(pattern, {{"{}", std::to_string(number)}}); }

bool Hypothesis::can_give(Kind kind) const {
  if (effect == Effect::anything) return true;
  // Any way of rounding fits digits that are right for another place.
  return has_wrong_digits(kind) && (effect != Effect::digits || kind != Kind::digit_count);
}

std::vector<const Hypothesis*> hypotheses_for(const Surface& surface, const Rules& rules) {
  std::vector<const Hypothesis*> all;
  const auto add = [&](const std::vector<Hypothesis>& some) {
    for (const Hypothesis& hypothesis : some) all.push_back(&hypothesis);
  };
  add(own_hypotheses(rules));
  if (rules.promise == Promise::none) return all;
  if (surface.output == Medium::bits) {
    add(reading_faults());
  } else {
    add(rules.promise == Promise::shortest ? shortest_digit_faults() : rounded_digit_faults());
    add(changed_value_faults());
  }
  return all;
}

std::string name_cause(std::span<const Hypothesis* const> survivors) {
  if (survivors.empty()) return "";
  const Hypothesis& first = *survivors.front();
  int last = first.number;
  for (const Hypothesis* other : survivors) {
    if (other->pattern == first.pattern) last = other->number;
  }
  if (last == first.number) return first.text();
  return fill_in(first.pattern, {{"{}", std::format("{} to {}", first.number, last)}});
}

}  // namespace reprdiff
