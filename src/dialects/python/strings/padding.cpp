#include <algorithm>

#include "dialects/python/format_spec.hpp"
#include "dialects/python/strings/models.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::python::strings {
namespace {

/// How str.center() aligns: an odd margin's extra fill goes left if the width is odd. format()'s ^
/// always puts it right.
constexpr char center_align = 'c';

void write_field(std::string_view text, const Field& field, Unit unit, Result& out) {
  thread_local Units units;
  split_units(text, unit, units);
  if (field.precision && *field.precision < std::ssize(units)) units.resize(*field.precision);
  const int margin = std::max(field.width - static_cast<int>(units.size()), 0);
  const int left = field.align == '<'   ? 0
                   : field.align == '>' ? margin
                   : field.align == '^' ? margin / 2
                                        : margin / 2 + (margin & field.width & 1);
  std::string& padded = out.start_text();
  for (int count = 0; count < left; ++count) padded += field.fill;
  append_units(padded, units, unit);
  for (int count = left; count < margin; ++count) padded += field.fill;
}

/// `refusal` is the error of an implementation that takes the fill for several characters.
void write_filled(const Case& item, Field field, Counting counting, std::string_view refusal,
                  Result& out) {
  std::string first_unit;
  if (count_units(field.fill, counting.index) > 1) {
    if (counting.wide_fill == Counting::WideFill::refused) return out.set_error(refusal);
    append_units(first_unit, units_of(field.fill, counting.index).substr(0, 1), counting.index);
    if (counting.wide_fill == Counting::WideFill::first_unit) field.fill = first_unit;
  }
  write_field(item.text, field, counting.index, out);
}

void justify(const Case& item, char align, Counting counting, Result& out) {
  Field field{.align = align, .width = std::max(item.integer_arg(0), 0)};
  if (item.args.size() > 1) field.fill = item.text_arg(1);
  if (count_units(field.fill, Unit::code_point) != 1) return out.set_error("TypeError");
  write_filled(item, field, counting, "TypeError", out);
}

}  // namespace

std::optional<Field> parse_percent_field(std::string_view pattern) {
  if (!consume(pattern, "%")) return std::nullopt;
  Field field{.align = consume(pattern, "-") ? '<' : '>'};
  field.width = consume_count(pattern).value_or(0);
  if (consume(pattern, ".")) field.precision = consume_count(pattern).value_or(0);
  if (pattern == "c") field.precision.reset();
  return pattern == "s" || pattern == "c" ? std::optional(field) : std::nullopt;
}

std::optional<Field> parse_format_field(std::string_view spec) {
  const std::optional<FormatSpec> parsed = parse_format_spec(spec, {}, "s");
  if (spec.ends_with('s')) spec.remove_suffix(1);
  if (!parsed || parsed->align == '=' || std::string_view("{}").contains(parsed->fill))
    return std::nullopt;
  if (parsed->align != 0) {
    const bool has_fill = spec.starts_with(std::string(parsed->fill) + parsed->align);
    spec.remove_prefix(has_fill ? parsed->fill.size() + 1 : 1);
  }
  // What a zero before the width means for a string depends on the version.
  if (spec.starts_with('0') || spec.find_first_not_of("0123456789.") != std::string_view::npos)
    return std::nullopt;
  return Field{parsed->fill, parsed->align == 0 ? '<' : parsed->align, parsed->width,
               parsed->precision};
}

void model_ljust(const Case& item, Counting counting, Result& out) {
  justify(item, '<', counting, out);
}

void model_rjust(const Case& item, Counting counting, Result& out) {
  justify(item, '>', counting, out);
}

void model_center(const Case& item, Counting counting, Result& out) {
  justify(item, center_align, counting, out);
}

void model_zfill(const Case& item, Counting counting, Result& out) {
  const int zeros = std::max(item.integer_arg(0), 0) - count_units(item.text, counting.index);
  const bool has_sign = item.text.starts_with('+') || item.text.starts_with('-');
  (out.start_text() += item.text).insert(has_sign ? 1 : 0, std::max(zeros, 0), '0');
}

void model_percent(const Case& item, Counting counting, Result& out) {
  const Field field = parse_percent_field(item.text_arg(0)).value_or(Field());
  if (item.text_arg(0).ends_with('c') && count_units(item.text, counting.index) != 1)
    return out.set_error("TypeError");
  write_field(item.text, field, counting.index, out);
}

void model_format(const Case& item, Counting counting, Result& out) {
  const Field field = parse_format_field(item.text_arg(0)).value_or(Field());
  write_filled(item, field, counting, "ValueError", out);
}

}  // namespace reprdiff::python::strings
