#include "dialects/dialect.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <string>
#include <vector>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "cases/hard_texts.hpp"
#include "dialects/ieee/random_decimals.hpp"
#include "dialects/ieee/reference.hpp"
#include "dialects/ieee/rules.hpp"
#include "dialects/ieee/spelling.hpp"
#include "number/parse.hpp"
#include "number/printf.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::ieee {
namespace {

std::vector<Type> ieee_types() {
  return {Type::f64, Type::f32, Type::f16, Type::bf16, Type::f80, Type::f128};
}

std::string check_value(const Case& item) {
  const bool has_leading_bit = item.bits.low() >> 63 != 0;
  const bool has_exponent = (item.bits.high() & 0x7FFF) != 0;
  return item.type != Type::f80 || has_leading_bit == has_exponent
             ? ""
             : "no arithmetic gives this f80: its leading bit does not fit its exponent";
}

std::string check_shortest(const Case& item) {
  return item.args.empty() ? check_value(item) : "it takes no arguments";
}

std::string check_rounded(const Case& item) {
  if (has_args(item, "i") && item.integer_arg(0) >= 0 && item.integer_arg(0) <= max_precision)
    return check_value(item);
  return std::format("the argument is a number of decimals from 0 to {}", max_precision);
}

std::string check_parse(const Case& item) {
  if (!item.args.empty()) return "it takes no arguments";
  thread_local Decimal value;
  std::string_view word = item.text;
  consume_sign(word);
  return parse_decimal(item.text, value) || equal_ignoring_case(word, "inf") ||
                 equal_ignoring_case(word, "infinity") || equal_ignoring_case(word, "nan")
             ? ""
             : "the text is not a decimal number, inf or nan";
}

void add_every_16_bit_value(Case item, const std::function<void(const Case&)>& add) {
  if (item.format().width != 16) return;
  for (; item.bits.value <= low_mask(16); ++item.bits.value) add(item);
}

Conversion shortest_conversion() {
  Surface surface{.name = "ieee.shortest",
                  .summary = "the fewest digits that read back, in any layout",
                  .types = ieee_types(),
                  .reference = model_shortest,
                  .check = check_shortest,
                  .tables = {"tables/values.txt", "tables/ieee/shortest.txt"},
                  .case_rules = {add_every_16_bit_value}};
  add_hard_cases(surface);
  return {surface, shortest_rules()};
}

void draw_decimals(Random& random, Case& item) {
  const int usual = item.format().max_digits() + 3;
  const int most = random.one_in(2) ? 6 : random.one_in(16) ? 350 : usual;
  item.args = {random.between(0, most)};
}

/// The least value, the greatest subnormal and the greatest value, with all or most of their
/// digits.
void add_long_roundings(Case item, const std::function<void(const Case&)>& add) {
  const Format& format = item.format();
  for (const Bits bits : {Bits{1}, Bits{low_mask(format.precision - 1)}, largest(format)}) {
    item.bits = bits;
    for (const int decimals : {50, 100, 149, 324, 500, 766, 1074, 1100}) {
      item.args = {decimals};
      add(item);
    }
  }
}

Surface rounding_surface(const std::string& name, const std::string& summary,
                         const Reference& reference, const RoundedDigits& rounding) {
  const auto one_precision = [](int decimals) { return std::vector<Args>{{decimals}}; };
  Surface surface{.name = name,
                  .summary = summary,
                  .types = ieee_types(),
                  .reference = reference,
                  .check = check_rounded,
                  .tables = {"tables/values.txt", "tables/ieee/rounding.txt"},
                  .case_rules = {carrying_tie_rule(one_precision), add_long_roundings},
                  .draw_args = draw_decimals};
  for (const int decimals : {6, 0, 1, 2, 3, 9, 15, 16, 17, 20, 40})
    surface.table_args.push_back({decimals});
  surface.argument_names = {"decimals"};
  add_hard_cases(surface, rounding);
  return surface;
}

Conversion fixed_conversion() {
  const auto args = [](int, int decimals) {
    return decimals < 0 ? std::nullopt : std::optional(Args{decimals});
  };
  return {rounding_surface("ieee.fixed", "rounded to so many decimals, as by %.2f; args [2]",
                           model_fixed, {args}),
          fixed_rules()};
}

Conversion scientific_conversion() {
  const auto args = [](int digits, int) { return Args{digits - 1}; };
  return {rounding_surface("ieee.scientific",
                           "rounded to one digit and so many decimals, as by %.2e; args [2]",
                           model_scientific, {args}),
          scientific_rules()};
}

/// Generated and built-in texts are JSON numbers, which every parser takes.
void spell_as_json(Case& item) {
  if (item.text.ends_with("inf")) item.text.replace(item.text.size() - 3, 3, "1e5000");
  if (item.text.ends_with("nan")) item.text.replace(item.text.size() - 3, 3, "1e-5000");
}

std::vector<std::string> json_texts() {
  std::vector<std::string> texts = decimal_productions();
  texts.append_range(hard_texts());
  std::erase_if(texts, [](const std::string& text) { return !fits_grammar(text, Grammar::json); });
  return texts;
}

Conversion parse_conversion() {
  Surface surface{.name = "ieee.parse",
                  .summary = "the nearest value to a decimal number",
                  .types = ieee_types(),
                  .input = Medium::text,
                  .output = Medium::bits,
                  .reference = model_parse,
                  .check = check_parse,
                  .tables = {"tables/ieee/parse.txt"},
                  .case_rules = {text_rule(json_texts)},
                  .spell = spell_as_json,
                  .generators = {random_decimals()}};
  add_hard_cases(surface);
  return {surface, parse_rules()};
}

}  // namespace

std::vector<Dialect> dialects() {
  Dialect dialect;
  dialect.name = "ieee";
  dialect.oracle_name = "MPFR";
  dialect.conversions = {shortest_conversion(), fixed_conversion(), scientific_conversion(),
                         parse_conversion()};
  dialect.find_oracle = [](const OracleSettings&) {
    return Oracle{.model = answer_by_mpfr, .description = describe_mpfr()};
  };
  dialect.adapt_subject = [](Implementation&) {
    throw Error("ieee is no language, so it has no probe to run; use --library or --filter");
  };
  return {dialect};
}

}  // namespace reprdiff::ieee
