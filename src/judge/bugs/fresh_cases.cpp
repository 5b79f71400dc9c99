#include "judge/bugs/fresh_cases.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "cases/condition_fields.hpp"
#include "cases/generator.hpp"
#include "judge/fingerprint.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t draws_a_fresh_case = 12;
constexpr std::uint64_t fresh_seed = 0x5EED;

/// Changes a digit, or puts one in front. What rounding depends on, the last digits, stays.
bool vary_number(Case& item, Random& random) {
  CaseFields fields;
  read_fields(item, FieldSource::input, fields);
  const auto* number = std::get_if<FieldNumber>(&fields[CaseField::value]);
  if (number == nullptr || number->category != Category::finite) return false;
  Decimal digits = number->digits;
  const char digit = static_cast<char>('1' + random.below(9));
  if (digits.size() > 1 && random.one_in(2)) {
    digits.digits[random.below(digits.size() - 1)] = digit;
  } else {
    digits.digits.insert(0, std::string(1, digit).append(std::clamp(-digits.point(), 0, 9), '0'));
  }
  return set_number(item, digits);
}

}  // namespace

bool set_number(Case& item, const Decimal& number) {
  const Surface& surface = *item.surface;
  item.label.clear();
  if (surface.input == Medium::bits) {
    item.bits = nearest(item.format(), number);
    return true;
  }
  if (surface.input == Medium::bytes || is_string(item.type)) return false;
  item.text = format_decimal(number);
  if (is_integer(item.type)) {
    item.text = number.negative ? "-" : "";
    append_fixed(item.text, number);
  } else if (surface.spell) {
    surface.spell(item);
  }
  return true;
}

std::vector<Case> fresh_cases(std::span<const Case> like, std::size_t count,
                              const std::function<bool(const Case&)>& is_wanted) {
  const Case& first = like.front();
  std::optional<CaseSequence> sequence;
  if (std::ranges::contains(generator_names(*first.surface), mixed_generator))
    sequence.emplace(*first.surface, first.type, mixed_generator, fresh_seed);
  std::vector<Case> cases;
  std::set<std::uint64_t> seen;
  for (std::uint64_t draw = 0; draw < count * draws_a_fresh_case && cases.size() < count; ++draw) {
    const Case& model = like[draw / 2 % like.size()];
    Case item = model;
    Random random(fresh_seed, draw);
    if (draw % 2 == 1 || !vary_number(item, random)) {
      if (!sequence) continue;
      sequence->draw(draw, model.route, item);
      item.label.clear();
      // Other arguments refute a model that only describes those of `like`.
      // Another number of them often takes another path through the subject.
      if (draw % 4 == 1 || item.args.size() != model.args.size()) item.args = model.args;
    }
    if (seen.insert(fingerprint(item)).second && fault_in(item).empty() && is_wanted(item))
      cases.push_back(std::move(item));
  }
  return cases;
}

}  // namespace reprdiff
