#include <algorithm>
#include <optional>
#include <string>

#include "dialects/python/draws.hpp"
#include "dialects/python/integers/reading.hpp"
#include "dialects/python/reading.hpp"
#include "dialects/python/surfaces.hpp"
#include "util/text.hpp"

// Where a number ends, when an operator or a keyword follows it without a space.

namespace reprdiff::python {
namespace {

/// Below this, a double holds an integer and its neighbours, even with one more hex digit.
constexpr double largest_token = 1e14;

/// Nothing unless the text is one well-formed number without a sign.
std::optional<double> value_of_token(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) return std::nullopt;
  if (is_integer_token(text))
    return read_integer(text, 0, {}).transform([](const Integer& value) { return value.get_d(); });
  Result result;
  if (is_literal_token(text)) read_literal(text, result);
  return result.form == Result::Form::bits ? std::optional(as_double(result.bits)) : std::nullopt;
}

/// The lexer takes the longest token, so a number may swallow the start of what follows.
std::optional<double> value_before(const std::string& follower, const std::string& text) {
  const double value = value_of_token(text).value_or(0);
  const bool is_hex = to_lower(text).starts_with("0x");
  if (follower == "for") return is_hex ? value * 16 + 15 : value;  // 0x1f or i in [1]
  if (is_hex && (follower == "else" || follower == "and")) return std::nullopt;
  if (text == "0" && follower == "or") return std::nullopt;
  if (follower == "dot" && text.find_first_not_of("0123456789_") == std::string::npos)
    return std::nullopt;
  return follower == "plus"    ? value + 1
         : follower == "minus" ? value - 1
         : follower == "else"  ? value != 0
         : follower == "or"    ? (value != 0 ? value : -1)
         : follower == "and"   ? (value != 0 ? -1 : value)
         : follower == "in"    ? value == 1
         : follower == "dot"   ? 1
                               : value;
}

void evaluate_token(const Case& item, Version, Result& out) {
  const std::optional<double> value = value_before(item.text_arg(0), item.text);
  return value ? out.set_bits(Type::f64, bits_of(*value)) : out.set_error("SyntaxError");
}

/// A number that ends in each way, before each follower.
void add_token_cases(Case item, const std::function<void(const Case&)>& add) {
  for (const Args& args : item.surface->table_args) {
    for (const char* text : {"1", "0", "1.", ".5", "1e0", "2.5E+1", "1_0", "0x1e", "0o7", "0b1"}) {
      item.args = args;
      item.text = text;
      add(item);
    }
  }
}

/// Leaves out what should be refused, which would cost a run each. The table has it.
void draw_token(std::uint64_t, Random& random, Case& item) {
  do {
    std::string& text = item.text = random.pick({"", "", "", "", "0x", "0X", "0o", "0b"});
    const bool is_decimal = text.empty();
    append_run(random, text, is_decimal ? "0123456789_" : "01010127aeEf_", random.between(0, 4));
    if (is_decimal) {
      maybe_append(text, random, 2, {".", ".0", ".5", ".25"});
      maybe_append(text, random, 3, {"e0", "E1", "e+2", "e00", "e-0", "e1_0"});
    }
    item.args = random.pick(item.surface->table_args);
  } while (value_of_token(item.text).value_or(largest_token) >= largest_token || is_refused(item));
}

}  // namespace

void add_token_hooks(Hooks& hooks) {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.check = [](const Case& item) {
      return value_of_token(item.text).value_or(largest_token) < largest_token
                 ? ""
                 : "the text must be one number without a sign, below 1e14";
    };
    surface.case_rules = {add_token_cases};
    surface.generators = {{"tokens", draw_token, true}};
    surface.only_own_generators = true;
  };
  hooks.surfaces["token"] = {
      .reference = evaluate_token, .complete = complete, .goes_alone = is_refused};
}

}  // namespace reprdiff::python
