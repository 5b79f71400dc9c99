#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "cases/common_rules.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "dialects/python/characters.hpp"
#include "dialects/python/integers/cases.hpp"
#include "dialects/python/integers/reading.hpp"
#include "dialects/python/patterns.hpp"
#include "dialects/python/printing.hpp"
#include "dialects/python/surfaces.hpp"
#include "judge/integers/rules.hpp"
#include "judge/strings/units.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

/// Each costs a run of its own, and a build if the subject has a compiler.
constexpr int most_refused_integer_literals = 12;
constexpr int longest_integer = 10'000;
constexpr int not_an_integer = -1;

std::string fault_in_length(const Case& item) {
  if (item.text.size() > longest_integer)
    return std::format("the number is longer than the limit of {} characters", longest_integer);
  return is_utf8(item.text) ? "" : "the text must be UTF-8";
}

/// A surface that takes a bigint, with the whole table of integers.
void complete_for_integers(Conversion& conversion, Rules rules) {
  conversion.rules = std::move(rules);
  conversion.surface.check = fault_in_length;
  conversion.surface.case_rules = {integer_rule(boundary_integers), integer_rule(long_integers),
                                   integer_rule(integers_at_digit_limit)};
  conversion.surface.generators = integer_generators();
}

/// str(), hex(), oct() or bin(), by the letter of its presentation type.
SurfaceHooks in_base_hooks(char letter) {
  return {.reference =
              [letter](const Case& item, Version version, Result& out) {
                print_formatted(integer_of(item), std::string{'#', letter}, version, out);
              },
          .complete =
              [letter](Conversion& conversion) {
                complete_for_integers(conversion, integer_printing_rules([letter](const Case&) {
                                        return base_of_letter(letter);
                                      }));
              },
          .fits_route = is_accepted_if_constant};
}

int base_of_argument(const Case& item) {
  const char last = item.text_arg(0).empty() ? 'd' : item.text_arg(0).back();
  return std::string_view("ceEfFgG%").contains(last) ? not_an_integer : base_of_letter(last);
}

/// Adds to a check of the pattern or the spec. An answer has to fit on a line.
decltype(Surface::check) checking_integer(std::string (*fault_in_argument)(const Case&)) {
  return [fault_in_argument](const Case& item) -> std::string {
    if (std::string fault = fault_in_length(item); !fault.empty()) return fault;
    if (item.text_arg(0).contains('c')) {
      const Integer value = integer_of(item);
      if (value >= 0 && value <= 0xFFFF && (value < ' ' || is_surrogate(value.get_ui())))
        return "a control character or a surrogate cannot be printed on a line";
    }
    return fault_in_argument(item);
  };
}

void print_formatted_integer(const Case& item, Version version, Result& out) {
  print_formatted(integer_of(item), item.text_arg(0), version, out, locale_of(item));
}

std::vector<Args> covering_integer_specs() {
  return covering_specs("dxXobnf", [](const std::string& spec) {
    Result result;
    print_formatted(Integer(1), spec, {}, result);
    return result.form != Result::Form::error;
  });
}

SurfaceHooks integer_format_hooks() {
  const auto complete = [](Conversion& conversion) {
    complete_for_integers(conversion, integer_printing_rules(base_of_argument));
    Surface& surface = conversion.surface;
    surface.follows_version = true;
    surface.check = checking_integer(fault_in_spec);
    surface.draw_args = draw_integer_spec;
    surface.case_rules = {integer_rule(word_edge_integers),
                          integer_argument_rule(covering_integer_specs),
                          crossing_rule({{"c"}, {"*^5c"}, {"04c"}, {"+c"}}, character_integers),
                          crossing_rule({{","}, {"_x"}, {"g"}}, boundary_integers),
                          crossing_rule({{"#b"}, {","}, {".2e"}}, long_integers)};
  };
  return {
      .reference = print_formatted_integer, .complete = complete, .fits_route = spec_fits_route};
}

SurfaceHooks integer_percent_hooks() {
  const auto complete = [](Conversion& conversion) {
    complete_for_integers(conversion, integer_printing_rules(base_of_argument));
    Surface& surface = conversion.surface;
    surface.check = checking_integer(fault_in_pattern);
    surface.draw_args = draw_integer_pattern;
    surface.case_rules = {integer_rule(word_edge_integers),
                          integer_argument_rule([] { return covering_patterns("dxXoius"); }),
                          crossing_rule({{"%c"}, {"%4c"}, {"%-04c"}}, character_integers),
                          crossing_rule({{"%d"}, {"%x"}}, boundary_integers),
                          crossing_rule({{"%d"}, {"%o"}, {"%.2e"}}, long_integers)};
  };
  return {.reference = [](const Case& item, Version,
                          Result& out) { print_percent(integer_of(item), pattern_of(item), out); },
          .complete = complete,
          .fits_route = pattern_fits_route};
}

void set_integer_or_error(const std::optional<Integer>& value, std::string_view error,
                          Result& out) {
  return value ? set_integer(out, Type::bigint, *value) : out.set_error(error);
}

int base_to_read_in(const Case& item) { return item.args.empty() ? 10 : item.integer_arg(0); }

SurfaceHooks parse_hooks() {
  const auto reference = [](const Case& item, Version version, Result& out) {
    set_integer_or_error(read_integer(item.text, base_to_read_in(item), unicode_of(version)),
                         "ValueError", out);
  };
  const auto complete = [](Conversion& conversion) {
    conversion.rules = integer_reading_rules(base_to_read_in);
    conversion.rules.causes.push_back(only_ascii_cause());
    conversion.rules.causes.push_back(
        modelled_cause("refuses underscores between digits", [](const Case& item, Result& out) {
          item.surface->reference(item, {}, out);
          if (item.text.contains('_')) out.set_error("ValueError");
        }));
    Surface& surface = conversion.surface;
    surface.follows_version = true;
    surface.check = fault_in_length;
    surface.case_rules = {add_integer_texts};
    surface.generators = {{"digits", draw_integer_digits, true},
                          {"spellings", draw_integer_spelling, true}};
  };
  return {.reference = reference, .complete = complete, .fits_route = is_accepted_if_constant};
}

SurfaceHooks integer_literal_hooks() {
  const auto reference = [](const Case& item, Version, Result& out) {
    set_integer_or_error(read_integer(item.text, 0, {}), "SyntaxError", out);
  };
  const auto complete = [](Conversion& conversion) {
    conversion.rules = integer_reading_rules();
    Surface& surface = conversion.surface;
    surface.check = [](const Case& item) {
      return is_integer_token(item.text) ? fault_in_length(item) : "the text must be one integer";
    };
    surface.case_rules = {text_rule(integer_literals, most_refused_integer_literals)};
    surface.generators = {{"digits", draw_integer_literal}};
  };
  return {.reference = reference, .complete = complete, .goes_alone = is_refused};
}

void convert_from_float(const Case& item, Version, Result& out) {
  const double value = as_double(item.bits);
  if (!std::isfinite(value))
    return out.set_error(std::isnan(value) ? "ValueError" : "OverflowError");
  const std::string_view way = item.args.empty() ? std::string_view() : item.text_arg(0);
  set_integer(out, Type::bigint,
              Integer(way == "floor"  ? std::floor(value)
                      : way == "ceil" ? std::ceil(value)
                                      : value));
}

SurfaceHooks from_float_hooks() {
  const auto add_cases = [](Case item, const std::function<void(const Case&)>& add) {
    for (const Args& args : item.surface->table_args) {
      item.args = args;
      for (const Bits bits : floats_near_integers(formats::f64)) {
        item.bits = bits;
        add(item);
      }
    }
  };
  return {.reference = convert_from_float,
          .complete =
              [=](Conversion& conversion) {
                conversion.rules = float_to_integer_rules();
                conversion.surface.case_rules = {add_cases};
              },
          .fits_route = is_accepted_if_constant};
}

SurfaceHooks to_float_hooks() {
  const auto reference = [](const Case& item, Version, Result& out) {
    const std::optional<double> real = float_of(integer_of(item));
    return real ? out.set_bits(Type::f64, bits_of(*real)) : out.set_error("OverflowError");
  };
  const auto complete = [](Conversion& conversion) {
    complete_for_integers(conversion, integer_to_number_rules());
    conversion.surface.case_rules.push_back(
        integer_rule([] { return integers_hard_for(formats::f64); }));
  };
  return {.reference = reference, .complete = complete, .fits_route = is_accepted_if_constant};
}

void round_integer(const Case& item, Version, Result& out) {
  const Integer unit = power(10, item.args.empty() ? 0 : std::max(-item.integer_arg(0), 0));
  set_integer(out, Type::bigint,
              round_to_integer(Rational(integer_of(item)) / unit, Rounding::half_even) * unit);
}

SurfaceHooks integer_round_hooks() {
  const auto complete = [](Conversion& conversion) {
    complete_for_integers(conversion, {.promise = Promise::none});
    Surface& surface = conversion.surface;
    surface.check = [](const Case& item) {
      if (item.args.empty() || item.integer_arg(0) >= -longest_integer)
        return fault_in_length(item);
      return std::format("the place is past the limit of {}", -longest_integer);
    };
    surface.case_rules = {add_rounded_integers};
    surface.draw_args = draw_integer_decimals;
    conversion.rules.classify = integer_to_number_rules().classify;
  };
  return {.reference = round_integer, .complete = complete};
}

}  // namespace

void add_integer_hooks(Hooks& hooks) {
  hooks.surfaces.insert({{"int.str", in_base_hooks('d')},
                         {"int.hex", in_base_hooks('x')},
                         {"int.oct", in_base_hooks('o')},
                         {"int.bin", in_base_hooks('b')},
                         {"int.format", integer_format_hooks()},
                         {"int.percent", integer_percent_hooks()},
                         {"int.parse", parse_hooks()},
                         {"int.literal", integer_literal_hooks()},
                         {"int.round", integer_round_hooks()},
                         {"int.fromfloat", from_float_hooks()},
                         {"int.tofloat", to_float_hooks()}});
}

}  // namespace reprdiff::python
