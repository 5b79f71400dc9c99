#include <utility>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/format.hpp"
#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/integer_cases.hpp"
#include "dialects/fpc/integers.hpp"
#include "dialects/fpc/read.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/source.hpp"
#include "judge/integers/rules.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

template <void (*convert)(std::string&, Ordinal, int)>
void counted_reference(const Case& item, Version, Result& out) {
  convert(out.start_text(), ordinal_of(item), item.args.empty() ? 0 : item.integer_arg(0));
}

void radix_reference(const Case& item, Version, Result& out) {
  radix_str(out.start_text(), ordinal_of(item), item.integer_arg(0), item.integer_arg(1));
}

void integer_val_reference(const Case& item, Version, Result& out) {
  const IntegerReading reading = val_integer(item.text, item.type);
  reading.code == 0 ? out.set_bits(item.type, reading.bits) : set_val_error(out, reading.code);
}

void str_to_int_reference(const Case& item, Version version, Result& out) {
  integer_val_reference(item, version, out);
  if (out.form == Result::Form::error) out.set_error(convert_error);
}

void integer_literal_reference(const Case& item, Version, Result& out) {
  const std::optional<Bits> bits = integer_literal(item.text, item.type);
  bits ? out.set_bits(item.type, *bits) : out.set_error(compile_error);
}

void to_real_reference(const Case& item, Version, Result& out) {
  out.set_bits(result_type_of(item), ordinal_to_real(ordinal_of(item), result_type_of(item)));
}

std::string check_radix(const Case& item) {
  const int digits = item.integer_arg(1);
  return digits < 0 || digits > short_string_size ? "the digits must be from 0 to 255" : "";
}

std::string check_val_text(const Case& item) {
  const bool is_blank = !item.text.empty() && trim(item.text, " \t").empty();
  return is_blank ? "FPC's code for a text of blanks depends on what lies behind it" : "";
}

std::string check_integer_literal(const Case& item) {
  if (is_integer_literal(item.text)) return "";
  return "a literal must be [-][$&%]digits, in at most 255 characters";
}

/// A printing surface on integers, whose cases get each of `arguments` and those that `draw` makes.
SurfaceHooks integer_printer(Reference reference, const BaseOf& base_of,
                             const decltype(Surface::check)& check,
                             const decltype(Surface::draw_args)& draw,
                             std::vector<Args> (*arguments)(),
                             const std::vector<std::string>& argument_names,
                             const std::vector<Cause>& causes = {}) {
  return {.reference = std::move(reference),
          .complete =
              [=](Conversion& conversion) {
                conversion.surface.check = check;
                conversion.surface.draw_args = draw;
                conversion.surface.argument_names = argument_names;
                add_integer_cases(conversion.surface, arguments);
                conversion.rules = integer_printing_rules(base_of);
                conversion.rules.causes.insert_range(conversion.rules.causes.begin(), causes);
              },
          .amend = drop_neighbour_items};
}

SurfaceHooks integer_reader(Reference reference, const decltype(Surface::check)& check,
                            void (*add_cases)(Surface&), const std::vector<Cause>& causes = {}) {
  return {.reference = std::move(reference), .complete = [=](Conversion& conversion) {
            conversion.surface.check = check;
            add_cases(conversion.surface);
            conversion.rules = integer_reading_rules();
            conversion.rules.causes.insert_range(conversion.rules.causes.begin(), causes);
          }};
}

void complete_integer_read(Conversion& conversion) {
  conversion.surface.check = check_input_line;
  add_integer_text_cases(conversion.surface);
  conversion.surface.case_rules.push_back(second_item_rule());
  conversion.rules = integer_reading_rules();
  add_read_rules(conversion.rules);
}

SurfaceHooks real_to_integer(Rounding mode) {
  const auto convert = [mode](const Case& item) {
    return round_to_int64(unpack_real(to_extended(real_of(item))), mode);
  };
  return {.reference =
              [=](const Case& item, Version, Result& out) {
                out.set_bits(Type::i64, convert(item).value_or(out_of_range));
              },
          .complete =
              [](Conversion& conversion) {
                add_rounding_cases(conversion.surface);
                conversion.rules = float_to_integer_rules();
              },
          // The compiler refuses a constant whose result is at or beyond an end of Int64.
          .fits_route =
              [=](const Case& item) {
                return other_route(item) != "constant" ||
                       (real_literal(item) && convert(item).value_or(out_of_range) != out_of_range);
              },
          .variable = real_variable};
}

std::vector<Args> integer_widths() {
  return {{-3}, {0}, {1}, {2}, {3}, {10}, {11}, {19}, {20}, {21}, {255}, {256}, {300}};
}

std::vector<Args> radix_arguments() {
  std::vector<Args> lists;
  for (const int base : {2, 8, 16}) {
    for (const int digits : {0, 1, 3, 11, 17, 33, 65, 255}) lists.push_back({base, digits});
  }
  return lists;
}

void add_integer_printers(Hooks& hooks) {
  hooks.surfaces["int.write"] = integer_printer(counted_reference<write>, {}, check_counts,
                                                draw_integer_field, integer_widths, {"width"});
  hooks.surfaces["int.str"] = integer_printer(counted_reference<str>, {}, check_counts,
                                              draw_integer_field, integer_widths, {"width"});
  hooks.surfaces["int.inttostr"] = integer_printer(counted_reference<write>, {}, {}, {}, {}, {});
  hooks.surfaces["int.inttohex"] =
      integer_printer(counted_reference<int_to_hex>, [](const Case&) { return 16; }, check_counts,
                      draw_hex_digits, integer_widths, {"precision"});
  hooks.surfaces["int.radix"] =
      integer_printer(radix_reference, [](const Case& item) { return item.integer_arg(0); },
                      check_radix, draw_radix, radix_arguments, {"base", "width"});
  hooks.surfaces["int.format"] = integer_printer(
      format_reference, [](const Case& item) { return base_of_pattern(item.text_arg(0)); },
      check_pattern, draw_integer_pattern, integer_patterns, {"printf"}, pattern_causes());
}

}  // namespace

void add_integer_hooks(Hooks& hooks) {
  add_integer_printers(hooks);
  hooks.surfaces["int.val"] = integer_reader(integer_val_reference, check_val_text,
                                             add_integer_text_cases, integer_val_causes());
  hooks.surfaces["int.strtoint"] =
      integer_reader(str_to_int_reference, {}, add_integer_text_cases, integer_val_causes());
  hooks.surfaces["read.int"] = {.reference = read_reference, .complete = complete_integer_read};
  hooks.surfaces["int.literal"] =
      integer_reader(integer_literal_reference, check_integer_literal, add_integer_literal_cases);
  hooks.surfaces["int.literal"].goes_alone = is_refused;

  hooks.surfaces["int.trunc"] = real_to_integer(Rounding::down);
  hooks.surfaces["int.round"] = real_to_integer(Rounding::half_even);
  for (const char* name : {"int.single", "int.double"}) {
    hooks.surfaces[name] = {.reference = to_real_reference, .complete = [](Conversion& conversion) {
                              add_integer_to_real_cases(conversion.surface);
                              conversion.rules = integer_to_number_rules();
                            }};
  }
}

}  // namespace reprdiff::fpc
