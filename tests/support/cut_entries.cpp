#include "support/cut_entries.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "cases/table.hpp"
#include "judge/printed.hpp"
#include "number/exact.hpp"

namespace reprdiff {
namespace {

constexpr int last_entry = 290;

/// The entry that a case uses, and its answer for any value of that entry.
struct Use {
  int entry = 0;
  std::function<Integer(const Rational& power)> answer;
};

Integer nearest_integer(const Rational& value) {
  return divide_rounded(value.get_num(), value.get_den(), Rounding::half_even);
}

Rational cut_power(int entry, Cut cut) {
  const Format kept{"cut", Encoding::ieee, 128, cut.bits, -9999, 9999};
  const Rational exact = rational_power(10, entry);
  Unpacked value = round_unpacked(kept, exact, Rounding::down);
  if (cut.rounds_up && exact_value(kept, value) != exact) ++value.significand;
  return exact_value(kept, value);
}

std::optional<Use> use_in_reading(const Case& item, const Format& format) {
  Printed text;
  read_printed(item.text, text);
  if (!text.is_number || text.is_hex || text.category != Category::finite ||
      text.value.size() > 19) {
    return std::nullopt;
  }
  return Use{text.value.exponent,
             [&format, digits = Integer(text.value.digits, 10)](const Rational& power) {
               return to_integer(nearest(format, digits * power).value);
             }};
}

std::optional<Use> use_in_rounding(const Case& item, const std::string& answer) {
  Printed text;
  read_printed(answer, text);
  if (!text.is_number || text.is_hex || text.written_digits() > 18) return std::nullopt;
  return Use{-text.last_place,
             [value = Rational(abs(exact_value(item.format(), item.bits)))](const Rational& power) {
               return nearest_integer(value * power);
             }};
}

Use use_in_shortening(const Case& item) {
  const Unpacked fields = unpack(item.format(), item.bits);
  const Rational value = abs(exact_value(item.format(), fields));
  const Rational reach = rational_power(2, fields.exponent - 1);
  return {-static_cast<int>(std::floor(fields.exponent * std::log10(2.0))),
          [=](const Rational& power) {
            const Rational scaled = value * power;
            Integer shorter = nearest_integer(scaled / 10) * 10;
            const int side = cmp(Rational(abs(shorter - scaled)), Rational(reach * power));
            if (side < 0 || (side == 0 && fields.significand % 2 == 0)) return shorter;
            return nearest_integer(scaled);
          }};
}

std::optional<Use> use_of(const Case& item, Promise promise) {
  Result answer;
  item.surface->reference(item, {}, answer);
  if (answer.form == Result::Form::error) return std::nullopt;
  if (item.surface->input == Medium::text) return use_in_reading(item, item.format());
  if (unpack(item.format(), item.bits).category != Category::finite) return std::nullopt;
  if (promise == Promise::shortest) return use_in_shortening(item);
  return use_in_rounding(item, answer.text);
}

/// Whether the numbers of full length that use an entry are normal values of the format.
bool is_needed(int entry, const Surface& surface, const Format& format, Promise promise) {
  const int digits = promise == Promise::shortest ? format.max_digits() : 18;
  const int leading = surface.input == Medium::text ? entry + digits : digits - 1 - entry;
  return leading > (format.min_exponent + format.precision) * std::log10(2.0) &&
         leading < (format.max_exponent + format.precision) * std::log10(2.0);
}

}  // namespace

std::vector<double> shares_noticed(const Surface& surface, Type type, Promise promise,
                                   std::span<const Cut> cuts) {
  std::map<int, std::vector<Use>> uses;
  read_built_in_table({{{&surface, {type}}}, {&surface}}, [&](const Row& row) {
    if (row.item.route != 0) return;
    if (const std::optional<Use> use = use_of(row.item, promise)) uses[use->entry].push_back(*use);
  });
  std::vector<double> shares;
  for (const Cut cut : cuts) {
    int changed = 0;
    int noticed = 0;
    for (int entry = -last_entry; entry <= last_entry; ++entry) {
      const Rational right = rational_power(10, entry);
      const Rational wrong = cut_power(entry, cut);
      if (wrong == right || !is_needed(entry, surface, format_of(type), promise)) continue;
      ++changed;
      noticed += std::ranges::any_of(
          uses[entry], [&](const Use& use) { return use.answer(wrong) != use.answer(right); });
    }
    shares.push_back(changed == 0 ? NAN : static_cast<double>(noticed) / changed);
  }
  return shares;
}

}  // namespace reprdiff
