#include "dialects/mbasic/using.hpp"

#include <format>

#include "dialects/mbasic/digits.hpp"
#include "dialects/mbasic/field.hpp"
#include "dialects/mbasic/print.hpp"
#include "number/layout.hpp"
#include "util/steps.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr int max_field_width = 24;

bool is_too_large_for_fixed(Real value) {
  constexpr Real single_limit = single_from(0xB60E1BCA);  // 1E16
  constexpr Real double_limit = double_from(0xB60E1BC9BF040000);
  return !is_smaller(value, value.is_double ? double_limit : single_limit);
}

/// Rounds the magnitude for a scientific field, and returns the exponent to show.
int round_scientific(Real value, const Field& field, Decimal& out) {
  const int spare_digits = digit_count(value.is_double) - field.whole_digits();
  Scaled scaled = scale(value);
  const int exponent = value.is_zero() ? 0 : scaled.exponent + spare_digits;
  drop_digits(scaled, spare_digits - field.decimals);
  scaled.exponent -= exponent;
  round_scaled(scaled, out);
  return exponent;
}

void round_fixed(Real value, const Field& field, Decimal& out) {
  Scaled scaled = scale(value);
  drop_digits(scaled, -scaled.exponent - field.decimals);
  round_scaled(scaled, out);
}

/// .#######^^^^ wants its point before the first digit there is, and then gets none.
bool loses_point(const Field& field, bool is_double) {
  return field.scientific && field.whole_digits() < 0 && field.decimals > digit_count(is_double);
}

/// Appends the digits to the sign and dollar in out[start...], and fits them all to the field.
void append_justified(std::string& out, std::size_t start, const Decimal& digits,
                      const Field& field) {
  const std::size_t first_digit = out.size();
  const std::size_t fraction = field.width() - field.before;
  append_fixed(out, digits, field.decimals, field.has_point);
  if (field.commas && !field.scientific) {
    insert_thousands(out, first_digit, out.size() - fraction, ',');
  }
  int room = field.width() - static_cast<int>(out.size() - start);
  if (room < 0 && digits.point() <= 0 && field.decimals > 0) {
    out.erase(first_digit, 1);  // the zero of "0.5"
    ++room;
  }
  note_step("layout", [&] {
    return std::format("{} in a field of {} positions {}", out.substr(start), field.width(),
                       room < 0 ? "does not fit, and gets a %" : std::format("leaves {}", room));
  });
  out.insert(start, room < 0 ? 1 : room, room < 0 ? '%' : field.asterisks ? '*' : ' ');
}

void append_field(std::string& out, const Field& field, Real value) {
  const bool negative = value.negative && !value.is_zero();
  value.negative = false;
  if (!field.scientific && is_too_large_for_fixed(value)) {
    note_step("layout", [] { return "from 1E16 on, the field and the sign are dropped"; });
    out += '%';
    append_str(out, value);  // and the sign is lost
    return;
  }

  thread_local Decimal digits;
  int exponent = 0;
  if (field.scientific) {
    exponent = round_scientific(value, field, digits);
  } else {
    round_fixed(value, field, digits);
  }

  const char sign = negative ? '-' : field.shows_plus() ? '+' : ' ';
  const std::size_t start = out.size();
  if (sign != ' ' && !field.sign_trails()) out += sign;
  if (field.dollar) out += '$';
  if (loses_point(field, value.is_double)) {
    if (!digits.is_zero()) digits.exponent += field.decimals;
    out.insert(start, 1, '%');
    append_fixed(out, digits);
  } else {
    append_justified(out, start, digits, field);
  }
  if (field.scientific) append_exponent(out, exponent, {value.is_double ? 'D' : 'E'});
  if (field.sign_trails()) out += sign;
}

}  // namespace

void print_using(std::string_view format, Real value, Result& out) {
  std::string& text = out.start_text();
  consume_literal_text(format, text);
  const std::optional<Field> field = consume_field(format);
  if (!field && !format.empty()) return out.set_error("Type mismatch");
  if (!field || field->width() > max_field_width) return out.set_error("Illegal function call");
  append_field(text, *field, value);
  consume_literal_text(format, text);
}

}  // namespace reprdiff::mbasic
