#include "judge/simpler_cases.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

#include "cases/case_line.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_cuts_of_a_length = 16;
/// In characters.
constexpr std::size_t price_of_unusual_args = 5;

/// The characters to read, and then how far the numbers among them are from zero.
using Weight = std::pair<std::size_t, std::uint64_t>;

/// "1.", "%.f" and ".#" are shorter than "1.0", "%.0f" and "#.#", but no easier to read.
std::size_t reading_length(std::string_view text) {
  const auto has_at = [&](std::size_t at, std::string_view marks) {
    return at < text.size() && (is_digit(text[at]) || marks.contains(text[at]));
  };
  std::size_t length = text.size();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '.') continue;
    length += has_at(at + 1, "#") ? 0 : 2;
    length += at + 1 < text.size() && text[at + 1] == '#' && !has_at(at - 1, "#,") ? 2 : 0;
  }
  return length;
}

bool has_integer_input(const Case& item) {
  return is_integer(item.type) && item.surface->input != Medium::text;
}

Weight reading_weight(const Case& item) {
  Weight weight = {reading_length(item.text), 0};
  if (has_integer_input(item)) {
    const Integer value = integer_of(item);
    weight = {value.get_str().size(), bit_length(value)};
  } else if (item.surface->input == Medium::bits) {
    weight.first = format_value(item.format(), item.bits).size();
    if (unpack(item.format(), item.bits).category == Category::finite) {
      Decimal digits;
      shortest_digits(item.format(), item.bits, digits);
      weight.second = std::abs(digits.scientific_exponent());
    }
    if (!item.label.empty()) weight.first = std::min(weight.first, item.label.size());
  }
  weight.first += reading_length(format_args(item.args));
  weight.first += has_usual_args(item) ? 0 : price_of_unusual_args;
  for (const Arg& arg : item.args) {
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) weight.second += std::abs(*integer);
  }
  return weight;
}

/// Big steps and small ones, so that a few rounds close in on a threshold.
std::set<std::int64_t> nearer_to_zero(std::int64_t number) {
  std::set<std::int64_t> numbers = {0, number / 16, number / 4};
  for (const std::int64_t step : {1, 2, 3}) {
    if (step < std::abs(number)) numbers.insert(number < 0 ? -step : step);
  }
  for (std::int64_t step = number / 2; step != 0; step /= 2) numbers.insert(number - step);
  numbers.erase(number);
  return numbers;
}

std::vector<Bits> simpler_values(const Format& format, Bits bits) {
  std::vector<Bits> values;
  const Unpacked fields = unpack(format, bits);
  if (fields.negative) values.push_back(with_sign(format, bits, false));
  if (fields.category != Category::finite) return values;
  const auto add = [&](const Decimal& value) { values.push_back(nearest(format, value)); };
  Decimal digits;
  shortest_digits(format, bits, digits);
  if (digits.is_zero()) return values;
  std::set<std::int64_t> counts = nearer_to_zero(digits.size());
  counts.erase(0);
  for (const std::int64_t count : counts)
    std::ranges::for_each(enclosing_decimals(digits, static_cast<int>(count)), add);
  for (const std::int64_t exponent : nearer_to_zero(digits.scientific_exponent())) {
    Decimal moved = digits;
    moved.exponent += static_cast<int>(exponent) - digits.scientific_exponent();
    add(moved);
    add({digits.negative, "1", static_cast<int>(exponent)});
  }
  // A fault in binary arithmetic follows the significand, not the digits.
  const int scale = fields.exponent + bit_length(fields.significand);
  for (const std::int64_t exponent : nearer_to_zero(scale)) {
    Unpacked moved = fields;
    moved.exponent += static_cast<int>(exponent) - scale;
    if (format.encoding != Encoding::integer && bit_length(moved.significand) == format.precision)
      values.push_back(pack(format, moved));
  }
  return values;
}

struct Cut {
  std::string rest;
  std::int64_t characters;  ///< how many went
};

/// `text` without a run of whole characters: halves, quarters and so on, and the end of its longest
/// run of digits.
std::vector<Cut> cuts_of(const std::string& text) {
  std::vector<std::size_t> starts = {0};
  for (std::string_view rest = text; !rest.empty(); starts.push_back(text.size() - rest.size()))
    consume_code_point(rest);
  const std::size_t size = starts.size() - 1;
  std::vector<Cut> cuts;
  for (std::size_t length = size; length > 0; length = length == 3 ? 2 : length / 2) {
    const std::size_t places = std::min(size - length, most_cuts_of_a_length);
    for (std::size_t place = 0; place <= places; ++place) {
      const std::size_t first = place == 0 ? 0 : (size - length) * place / places;
      cuts.push_back({text.substr(0, starts[first]) + text.substr(starts[first + length]),
                      static_cast<std::int64_t>(length)});
    }
  }
  std::string_view longest;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(rest.empty() ? 0 : 1)) {
    const std::string_view digits = consume_digits(rest);
    if (digits.size() > longest.size()) longest = digits;
  }
  for (const std::int64_t kept : nearer_to_zero(std::ssize(longest))) {
    const std::int64_t count = std::ssize(longest) - kept;
    cuts.push_back({std::string(text).erase(longest.data() - text.data() + kept, count), count});
  }
  return cuts;
}

void add_simpler_texts(const Case& item, std::vector<Case>& cases) {
  for (const auto& [rest, characters] : cuts_of(item.text)) {
    Case shorter = item;
    shorter.text = rest;
    cases.push_back(shorter);
    // Positions and widths have to move with the text that they refer to.
    for (Arg& arg : shorter.args) {
      auto* integer = std::get_if<std::int64_t>(&arg);
      if (integer != nullptr && std::abs(*integer) >= characters)
        *integer += *integer < 0 ? characters : -characters;
    }
    cases.push_back(std::move(shorter));
  }
  if (is_number(item.type)) return;
  // An ASCII letter in place of a character shows whether that character matters.
  for (std::string_view rest = item.text; !rest.empty() && cases.size() < 512;) {
    const std::size_t first = item.text.size() - rest.size();
    consume_code_point(rest);
    cases.emplace_back(item).text = item.text.substr(0, first).append("a").append(rest);
  }
}

void add_simpler_args(const Case& item, std::vector<Case>& cases) {
  if (!item.args.empty()) cases.emplace_back(item).args.pop_back();
  for (const Args& usual : item.surface->table_args) cases.emplace_back(item).args = usual;
  for (std::size_t at = 0; at < item.args.size(); ++at) {
    if (const auto* integer = std::get_if<std::int64_t>(&item.args[at])) {
      for (const std::int64_t smaller : nearer_to_zero(*integer))
        cases.emplace_back(item).args[at] = smaller;
    } else if (const auto* text = std::get_if<std::string>(&item.args[at])) {
      for (Cut& cut : cuts_of(*text)) cases.emplace_back(item).args[at] = std::move(cut.rest);
    }
  }
}

}  // namespace

bool has_usual_args(const Case& item) {
  const std::vector<Args>& usual = item.surface->table_args;
  return usual.empty() || std::ranges::contains(usual, item.args);
}

std::vector<Case> simpler_cases(const Case& item) {
  std::vector<Case> cases;
  if (has_integer_input(item)) {
    for (const Integer& value : simpler_integers(integer_of(item))) {
      set_integer(cases.emplace_back(item), value);
      cases.back().label.clear();
    }
  } else if (item.surface->input != Medium::bits) {
    add_simpler_texts(item, cases);
  } else {
    for (const Bits bits : simpler_values(item.format(), item.bits)) {
      cases.emplace_back(item).bits = bits;
      cases.back().label.clear();
    }
  }
  add_simpler_args(item, cases);

  const Weight limit = reading_weight(item);
  std::map<std::tuple<Weight, Bits, std::string, Args>, Case> lighter;
  for (const Case& other : cases) {
    const Weight weight = reading_weight(other);
    if (weight < limit && fault_in(other).empty())
      lighter.try_emplace({weight, other.bits, other.text, other.args}, other);
  }
  cases.clear();
  for (auto& [order, other] : lighter) cases.push_back(std::move(other));
  return cases;
}

}  // namespace reprdiff
