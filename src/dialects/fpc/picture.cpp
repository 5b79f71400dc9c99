#include "dialects/fpc/picture.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <utility>

#include "dialects/fpc/digits.hpp"
#include "dialects/fpc/float_to_str.hpp"
#include "number/decimal.hpp"
#include "number/layout.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// Follows '...' and "..." through a picture. No quote mark is ever printed, of either kind.
class Quoting {
 public:
  enum class Role { mark, quoted, active };

  Role read(char c) {
    if (c != '"' && c != '\'') return open_ != 0 ? Role::quoted : Role::active;
    if (open_ == 0 || open_ == c) open_ = open_ == 0 ? c : '\0';
    return Role::mark;
  }

 private:
  char open_ = 0;
};

/// The section with this index, if the picture has one.
std::optional<std::string_view> find_section(std::string_view picture, int index) {
  Quoting quoting;
  std::size_t start = 0;
  for (std::size_t at = 0; at < picture.size(); ++at) {
    if (quoting.read(picture[at]) != Quoting::Role::active || picture[at] != ';') continue;
    if (index-- == 0) return picture.substr(start, at - start);
    start = at + 1;
  }
  return index == 0 ? std::optional(picture.substr(start)) : std::nullopt;
}

char consume_character(std::string_view& text) {
  const char first = text.front();
  text.remove_prefix(1);
  return first;
}

int consume_zeros(std::string_view& text) {
  int count = 0;
  while (consume(text, "0")) ++count;
  return count;
}

/// What a section asks for. A slot is a 0 or a #.
struct Shape {
  int slots = 0;
  int whole_slots = 0;        ///< before the point
  int required_whole = 0;     ///< from the first 0 to the point
  int required_decimals = 0;  ///< from the point to the last 0
  bool thousands = false;
  bool scientific = false;
  int exponent_digits = 0;
  Point point = Point::dot;
};

/// Reads what follows an E. The last E decides, and a sign that ends the section does not count.
void measure_exponent(std::string_view& rest, Shape& shape) {
  if (rest.empty()) return;
  const char sign = consume_character(rest);
  if (rest.empty()) return;
  shape.scientific = sign == '+' || sign == '-';
  if (shape.scientific)
    shape.exponent_digits = std::min(shape.exponent_digits + consume_zeros(rest), 4);
}

Shape measure(std::string_view section) {
  Shape shape;
  std::optional<int> point;
  std::optional<int> first_zero;
  int past_last_zero = 0;
  for (Quoting quoting; !section.empty();) {
    const char c = consume_character(section);
    if (quoting.read(c) != Quoting::Role::active) continue;
    if (c == '.' && !point) point = shape.slots;
    if (c == ',') shape.thousands = true;
    if (c == '0' && !first_zero) first_zero = shape.slots;
    if (c == '0' || c == '#') ++shape.slots;
    if (c == '0') past_last_zero = shape.slots;
    if (to_upper(c) == 'E') measure_exponent(section, shape);
  }
  shape.whole_slots = point.value_or(shape.slots);
  shape.required_whole = std::max(shape.whole_slots - first_zero.value_or(shape.slots), 0);
  shape.required_decimals = std::max(past_last_zero - shape.whole_slots, 0);
  return shape;
}

/// The value as FloatToDecimal leaves it: 0.ddd * 10^point, with no trailing zeros.
struct Rounded {
  std::string_view digits;
  int point = 0;
  bool negative = false;
};

/// Takes Str's 17 digits and rounds them a third time, half up. The result lasts until the next
/// call. An infinity and NaN have no digits, and marks for a point that end up being printed.
Rounded round_for(const Shape& shape, const Unpacked& value) {
  if (value.category == Category::zero) return {};
  if (value.category == Category::nan) return {{}, -32768};
  if (value.category == Category::infinity) return {{}, 32767, value.negative};
  Digits digits = first_digits(value, max_digits);
  round_again(digits, value, max_digits, 17);
  thread_local Decimal decimal;
  decimal.digits.assign(digits.text.data(), max_digits);
  decimal.exponent = digits.point - max_digits;
  decimal.normalise();
  const int kept = shape.slots + (shape.scientific ? 0 : digits.point - shape.whole_slots);
  round_to_digits(decimal, kept, Rounding::half_up);
  note_step("round for picture", [&] {
    return std::format("to {} digits, half up: {}", std::max(kept, 0), format_decimal(decimal));
  });
  return {decimal.digits, decimal.is_zero() ? digits.point : decimal.point(), value.negative};
}

/// 2047 and 2048 are Delphi's marks for NaN and infinity, so FPC takes 1e2046 for one of those.
bool is_out_of_reach(const Shape& shape, int point) {
  return (point >= 18 && !shape.scientific) || point == 2047 || point == 2048;
}

/// Deals digits out to the slots, with the point and the thousands separators that go with them.
class SlotFiller {
 public:
  SlotFiller(const Shape& shape, const Rounded& value)
      : shape_(shape),
        digits_(value.digits),
        surplus_(shape.scientific ? 0 : value.point - shape.whole_slots),
        place_(shape.whole_slots + std::max(surplus_, 0)) {}

  /// The first slot takes all the whole digits that have none of their own.
  void fill_next(std::string& out) {
    if (surplus_ < 0) {
      ++surplus_;
      put(out, '0', place_ <= shape_.required_whole);
      return;
    }
    for (int count = std::exchange(surplus_, 0); count >= 0; --count) {
      const bool has_digit = !digits_.empty();
      put(out, has_digit ? consume_character(digits_) : '0',
          has_digit || place_ > -shape_.required_decimals);
    }
  }

 private:
  void put(std::string& out, char digit, bool shown) {
    --place_;
    if (!shown) return;
    if (place_ == -1) out += with_point('.', shape_.point);
    out += digit;
    if (shape_.thousands && place_ > 0 && place_ % 3 == 0) out += with_point(',', shape_.point);
  }

  const Shape& shape_;
  std::string_view digits_;
  int surplus_;  ///< whole digits less whole slots; while negative, slots get leading zeros
  int place_;    ///< the power of ten of the slot last filled
};

void lay_out_section(std::string& out, std::string_view section, const Shape& shape,
                     const Rounded& value, int exponent) {
  SlotFiller filler(shape, value);
  for (Quoting quoting; !section.empty();) {
    const char c = consume_character(section);
    const Quoting::Role role = quoting.read(c);
    if (role != Quoting::Role::active) {
      if (role == Quoting::Role::quoted) out += c;
    } else if (c == '0' || c == '#') {
      filler.fill_next(out);
    } else if (to_upper(c) == 'E' && !section.empty()) {
      // An E takes the next character with it, and in a scientific section drops all but a sign.
      const char next = consume_character(section);
      if (shape.scientific && (next == '+' || next == '-')) {
        append_exponent(out, exponent, {c, std::max(shape.exponent_digits, 1), next == '+'});
        consume_zeros(section);
      } else {
        out += c;
        if (!shape.scientific) out += next;
      }
    } else if (c != '.' && c != ',') {
      out += c;
    }
  }
}

}  // namespace

int count_sections(std::string_view picture) {
  int count = 1;
  while (find_section(picture, count)) ++count;
  return count;
}

void format_float(std::string& out, std::string_view picture, Real value, Point point) {
  value = to_extended(value);
  const Unpacked number = unpack_real(value);
  const bool is_zero = number.category == Category::zero;
  const int index = is_zero || number.category == Category::nan ? 2 : number.negative ? 1 : 0;
  const auto own_section = index > 0 ? find_section(picture, index) : std::nullopt;
  const std::string_view section =
      own_section ? *own_section : find_section(picture, 0).value_or("");

  Shape shape = measure(section);
  shape.point = point;
  const Rounded rounded = round_for(shape, number);
  if (section.empty() || is_out_of_reach(shape, rounded.point))
    return float_to_str(out, value, point);
  out = rounded.negative && !own_section ? "-" : "";
  lay_out_section(out, section, shape, rounded, is_zero ? 0 : rounded.point - shape.whole_slots);
  note_step("layout",
            [&] { return std::format("the section {:?} is filled: {:?}", section, out); });
}

}  // namespace reprdiff::fpc
