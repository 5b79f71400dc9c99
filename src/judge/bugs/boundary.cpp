#include "judge/bugs/boundary.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "cases/surface.hpp"
#include "judge/bugs/fresh_cases.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

constexpr int most_steps_probed = 16;
constexpr int widest_exponent = 5'000;
/// A shorter number that is near a power of two is more likely meant as it is.
constexpr int fewest_rounded_digits = 7;

bool is_finite(const FieldNumber& number) { return number.category == Category::finite; }

/// The ends of integer types, of exact integers, and of normal and finite floats.
const std::vector<FieldNumber>& notable_powers_of_two() {
  static const std::vector<FieldNumber> all = [] {
    std::vector<FieldNumber> powers;
    for (const int exponent :
         {-1074, -1022, -149, -126, 7, 8, 15, 16, 24, 31, 32, 52, 53, 62, 63, 64, 127, 128, 1024}) {
      Decimal digits;
      exact_digits(formats::f128, nearest(formats::f128, rational_power(2, exponent)), digits);
      powers.push_back(field_number(std::move(digits)));
    }
    return powers;
  }();
  return all;
}

/// Lower is rounder.
int roundness(const FieldNumber& number) {
  if (!is_finite(number) || number.digits.digits == "1") return 0;
  return std::ranges::contains(notable_powers_of_two(), number) ? 1 : 2 * number.digits.size();
}

/// Up to about `most_steps_probed` integers from `first` to `last`, evenly spread.
std::vector<std::int64_t> spread(std::int64_t first, std::int64_t last) {
  std::vector<std::int64_t> steps;
  for (std::int64_t at = first; at <= last; at += (last - first) / most_steps_probed + 1)
    steps.push_back(at);
  return steps;
}

/// Round numbers above `low` and up to `high`, in order.
std::vector<FieldNumber> round_numbers(const FieldNumber& low, const FieldNumber& high) {
  const auto exponent_of = [](const FieldNumber& number, const FieldNumber& other, int reach) {
    const int exponent = is_finite(number) ? number.digits.scientific_exponent()
                                           : other.digits.scientific_exponent() + reach;
    return std::clamp(exponent, -widest_exponent, widest_exponent);
  };
  const int first = exponent_of(low, high, -most_steps_probed);
  const int last = exponent_of(high, low, most_steps_probed);
  std::vector<FieldNumber> numbers = notable_powers_of_two();
  for (const std::int64_t exponent : spread(first, last)) {
    for (char digit = '1'; digit <= (last - first > 1 ? '1' : '9'); ++digit)
      numbers.push_back(field_number(Decimal{false, {digit}, static_cast<int>(exponent)}));
  }
  for (int count = 1; is_finite(high) && count <= std::min(high.digits.size(), 40); ++count) {
    const FieldNumber cut = field_number(enclosing_decimals(high.digits, count).front());
    numbers.push_back(cut);
    if (cut > low) break;
  }
  std::erase_if(numbers, [&](const FieldNumber& number) { return number <= low || number > high; });
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

std::optional<std::int64_t> small_integer(const FieldNumber& number) {
  std::string text = number.digits.negative ? "-" : "";
  if (number.digits.point() > 9 || number.category > Category::finite) return std::nullopt;
  append_fixed(text, number.digits);
  return parse_integer<std::int64_t>(text);
}

FieldValue field_of(const Case& item, CaseField field) {
  CaseFields fields;
  read_fields(item, source_of(field), fields);
  return fields[field];
}

/// Tries the number in each place of the arguments that holds the field's present value.
std::optional<Case> with_argument(const Case& item, CaseField field, std::int64_t wanted) {
  const FieldValue present = field_of(item, field);
  const std::string digits = format_field_value(present);
  std::vector<Case> tries;
  for (std::size_t at = 0; at < item.args.size(); ++at) {
    if (std::holds_alternative<std::int64_t>(item.args[at]))
      tries.emplace_back(item).args[at] = wanted;
    const auto* text = std::get_if<std::string>(&item.args[at]);
    for (std::size_t place = 0; text && (place = text->find(digits, place)) != std::string::npos;
         ++place)
      tries.emplace_back(item).args[at] =
          std::string(*text).replace(place, digits.size(), std::to_string(wanted));
  }
  const auto found = std::ranges::find(tries, FieldValue(field_number(wanted)),
                                       [&](const Case& other) { return field_of(other, field); });
  return found == tries.end() ? std::nullopt : std::optional(*found);
}

std::vector<Case> with_round_values(const Case& item, const FieldNumber& low,
                                    const FieldNumber& high) {
  CaseFields fields;
  read_fields(item, FieldSource::input, fields);
  std::vector<Case> cases;
  for (FieldNumber& number : round_numbers(low, high)) {
    Case probe = item;
    number.digits.negative = fields.has(CaseTag::negative);
    if (!set_number(probe, number.digits)) break;
    cases.push_back(probe);
    if (item.surface->input != Medium::bits || unpack(item.format(), probe.bits).is_special())
      continue;
    for (const int step : {-1, 1})
      cases.emplace_back(probe).bits = step_outward(item.format(), probe.bits, step);
  }
  return cases;
}

/// The number, or the round one that it stands for as the shortest digits of a float.
FieldNumber as_written(const FieldNumber& number) {
  for (const FieldNumber& power : notable_powers_of_two()) {
    Decimal rounded = power.digits;
    round_to_digits(rounded, number.digits.size());
    if (number.digits.size() >= fewest_rounded_digits && rounded == number.digits) return power;
  }
  return number;
}

}  // namespace

bool FaultBoundary::is_open() const {
  if (!outside) return false;
  if (field == CaseField::abs) return is_finite(inside);
  const auto [a, b] = std::pair(small_integer(inside), small_integer(*outside));
  return source_of(field) == FieldSource::arguments && a && b && std::abs(*a - *b) > 1;
}

std::vector<std::pair<FieldNumber, Case>> FaultBoundary::probes(const Case& failing) const {
  if (!is_open() || !outside) return {};
  const auto& [low, high] = std::minmax(inside, *outside);
  std::vector<Case> cases;
  if (field == CaseField::abs) {
    cases = with_round_values(failing, low, high);
  } else {
    for (const std::int64_t value :
         spread(small_integer(low).value_or(0) + 1, small_integer(high).value_or(0) - 1)) {
      if (std::optional<Case> probe = with_argument(failing, field, value)) cases.push_back(*probe);
    }
  }
  std::vector<std::pair<FieldNumber, Case>> all;
  for (Case& item : cases) {
    const FieldValue value = field_of(item, field);
    const auto* number = std::get_if<FieldNumber>(&value);
    if (number != nullptr && *number > low && *number < high && fault_in(item).empty())
      all.emplace_back(*number, std::move(item));
  }
  std::ranges::stable_sort(all, [&](const auto& a, const auto& b) {
    return is_lower ? a.first > b.first : a.first < b.first;
  });
  return all;
}

Condition FaultBoundary::tight_comparison() const {
  return comparison_condition(field, is_lower ? Relation::at_least : Relation::at_most, inside);
}

Condition FaultBoundary::comparison() const {
  if (field != CaseField::abs || !outside) return tight_comparison();
  const auto& [low, high] = std::minmax(inside, *outside);
  std::vector<FieldNumber> cuts = round_numbers(low, high);
  std::erase(cuts, as_written(low));
  if (is_lower) std::ranges::reverse(cuts);
  cuts.push_back(as_written(high));
  const FieldNumber& cut = *std::ranges::min_element(cuts, {}, roundness);
  if (is_finite(low) && roundness(as_written(low)) < roundness(cut))
    return comparison_condition(field, is_lower ? Relation::above : Relation::at_most,
                                as_written(low));
  return comparison_condition(field, is_lower ? Relation::at_least : Relation::below, cut);
}

Condition FaultBoundary::loose_comparison() const {
  if (field != CaseField::abs || !is_finite(inside)) return comparison();
  const int exponent = inside.digits.scientific_exponent() + (is_lower ? 0 : 1);
  return comparison_condition(field, is_lower ? Relation::at_least : Relation::below,
                              field_number(Decimal{false, "1", exponent}));
}

}  // namespace reprdiff
