#include "dialects/c/integers/constants.hpp"

#include <algorithm>
#include <array>

#include "cases/common_rules.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "cases/pairwise.hpp"
#include "cases/routes.hpp"
#include "dialects/c/integers/numeral.hpp"
#include "dialects/c/literal.hpp"
#include "dialects/c/traits.hpp"
#include "judge/integers/rules.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr std::size_t max_constant_size = 200;

/// What the probe says beside each value on a machine whose long has 32 bits.
constexpr std::string_view narrow_long = "long=32";

struct IntegerConstant {
  IntegerNumeral numeral;
  std::string suffix;  ///< whatever follows the digits

  bool has_valid_suffix() const {
    std::string_view rest = suffix;
    const bool starts_unsigned = consume_ignoring_case(rest, "u");
    if (!consume(rest, "ll") && !consume(rest, "LL")) consume_ignoring_case(rest, "l");
    if (!starts_unsigned) consume_ignoring_case(rest, "u");
    return rest.empty();
  }

  /// 6.4.4.1: the first type of its list that holds it.
  std::optional<Type> type(int long_width = 64) const {
    const std::string letters = to_lower(suffix);
    const int least_width = letters.contains("ll") ? 64 : letters.contains('l') ? long_width : 32;
    for (const Type type : {Type::i32, Type::u32, Type::i64, Type::u64}) {
      const int width = format_of(type).width;
      const bool is_signed = type == Type::i32 || type == Type::i64;
      const bool is_listed = letters.contains('u') ? !is_signed : is_signed || numeral.base != 10;
      if (is_listed && width >= least_width && numeral.fits(width, is_signed)) return type;
    }
    return std::nullopt;
  }
};

IntegerConstant read_constant(std::string_view text) {
  const std::string plain = without_separators(text);
  const IntegerNumeral numeral = scan_integer(plain, 0, true);
  return {numeral, plain.substr(numeral.end)};
}

/// A constant, or one with a wrong digit or suffix, is a single preprocessing number. Letters that
/// a compiler may give a meaning of its own are left out.
std::string check_integer_constant(const Case& item) {
  const IntegerConstant constant = read_constant(item.text);
  const bool is_bare_prefix = equal_ignoring_case(item.text, "0x");
  if (item.text.empty() || !is_digit(item.text.front()) || item.text.size() > max_constant_size ||
      (!is_bare_prefix &&
       constant.suffix.find_first_not_of("0123456789uUlL") != std::string::npos)) {
    return "expected an integer constant without a sign, such as 10, 017, 0xFFu or 1LL";
  }
  return constant.type() ? "" : "the constant is too large for every type that it may have";
}

/// In 0xE+0 the sign belongs to the preprocessing number, which is then no constant.
bool swallows_the_sign(const Case& item) {
  return is_on_route(item, "sum") && to_lower(item.text.back()) == 'e';
}

bool needs_c23(const Case& item) {
  return item.text.contains('\'') || read_constant(item.text).numeral.base == 2;
}

bool is_refused_constant(const Case& item) {
  return !read_constant(item.text).has_valid_suffix() || swallows_the_sign(item);
}

void set_constant_value(const Case& item, int long_width, Result& out) {
  const IntegerConstant constant = read_constant(item.text);
  out.set_bits(constant.type(long_width).value_or(Type::u64), {constant.numeral.magnitude});
}

void model_integer_constant(const Case& item, Version oracle, Result& out) {
  if (is_refused_constant(item) ||
      (item.text.contains('\'') && has_trait(oracle, Trait::before_c23)))
    return out.set_error(compile_error);
  set_constant_value(item, 64, out);
}

/// The width of long matters only beside an answer that it changes.
void drop_idle_width(const Case& item, Result& out) {
  if (out.text != narrow_long) return;
  Result usual;
  set_constant_value(item, 64, usual);
  if (out.type == usual.type && out.bits == usual.bits) out.text.clear();
}

bool conforms_as_integer_constant(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  if (is_refused_constant(item)) return false;
  if (actual.form == Result::Form::error) return needs_c23(item);
  Result allowed;
  set_constant_value(item, actual.text == narrow_long ? 32 : 64, allowed);
  return actual.form == allowed.form && actual.type == allowed.type && actual.bits == allowed.bits;
}

bool has_only_wrong_type(const Comparison& seen) {
  return seen.actual.form == Result::Form::bits && seen.expected.form == Result::Form::bits &&
         seen.actual.type != seen.expected.type && seen.actual.bits == seen.expected.bits;
}

struct ConstantBase {
  std::string_view prefix;
  int base;
};
constexpr std::array<ConstantBase, 4> constant_bases{{{"", 10}, {"0x", 16}, {"0", 8}, {"0X", 16}}};
constexpr std::array constant_suffixes{"",   "u",  "U",  "l",   "L",   "ul",  "LU",
                                       "ll", "LL", "Ul", "ull", "LLU", "uLL", "llU"};

std::string spell_constant(const Integer& value, ConstantBase base, std::string_view suffix) {
  std::string text(base.prefix);
  append_digits(text, value, base.base, base.prefix == "0X");
  return text.append(suffix);
}

/// A compiler that lacks C23's forms refuses each in a build of its own, so there are few of them.
std::vector<std::string> integer_constants() {
  Choices texts{"0xe",
                "0x1E",
                "0xAbCdEf",
                "00",
                "0000000000000000000000017",
                "0b101",
                "0B11111111111111111111111111111111",
                "1'000'000",
                "0xFF'FFu",
                "08",
                "0x",
                "1lL",
                "1uu",
                "1lul"};
  std::size_t turn = 0;
  for (const Integer& value : word_edge_integers()) {
    if (value < 0) continue;
    for (const char* suffix : constant_suffixes) {
      texts.push_back(spell_constant(value, constant_bases.front(), suffix));
      texts.push_back(spell_constant(value, constant_bases.at(1 + turn++ % 3), suffix));
    }
  }
  for (const Integer& value : boundary_integers()) {
    if (value <= 0 || bit_length(value) > 64) continue;
    texts.push_back(spell_constant(value, constant_bases.front(), ""));
    texts.push_back(spell_constant(value, constant_bases.at(1 + turn++ % 3), ""));
  }
  return texts;
}

void draw_integer_constant(std::uint64_t /*index*/, Random& random, Case& item) {
  const Integer value = abs(draw_integer(random, 64));
  const ConstantBase base = random.pick(constant_bases);
  item.text = spell_constant(value, base, random.one_in(2) ? "" : random.pick(constant_suffixes));
  if (!read_constant(item.text).type() || swallows_the_sign(item)) item.text += 'u';
}

/// Every constant that ends in an e, on the route where the next token could join it.
void add_token_ends(Case item, const std::function<void(const Case&)>& add) {
  const auto& routes = item.surface->routes;
  item.route = std::ranges::find(routes, "sum") - routes.begin();
  for (const char* text : {"0x2e", "0XE", "0xeL", "0xd", "0xe1", "14", "0"}) {
    item.text = text;
    add(item);
  }
}

}  // namespace

SurfaceHooks integer_constant_hooks() {
  return {
      .reference = model_integer_constant,
      .complete =
          [](Conversion& conversion) {
            Surface& surface = conversion.surface;
            surface.follows_version = true;
            surface.check = check_integer_constant;
            surface.result_types = {Type::i32, Type::u32, Type::i64};
            surface.case_rules = {text_rule(integer_constants), add_token_ends};
            surface.generators = {{"spellings", draw_integer_constant}};
            surface.only_own_generators = true;

            Rules& rules = conversion.rules = integer_reading_rules(
                [](const Case& item) { return read_constant(item.text).numeral.base; });
            rules.tolerates = conforms_as_integer_constant;
            rules.causes.push_back({"gives the constant another type", has_only_wrong_type});
          },
      .fits_route =
          [](const Case& item) {
            return item.route == 0 || read_constant(item.text).has_valid_suffix();
          },
      .variable = [](const Case& item, std::string_view name) -> std::optional<std::string> {
        if (name != "is_signed") return std::nullopt;
        return can_hold(read_constant(item.text).type().value_or(Type::u64), -1) ? "1" : "0";
      },
      .goes_alone = [](const Case& item) { return is_refused_constant(item) || needs_c23(item); },
      .amend = drop_idle_width};
}

}  // namespace reprdiff::c
