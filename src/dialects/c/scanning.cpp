#include "dialects/c/scanning.hpp"

#include <algorithm>
#include <cstdint>
#include <format>
#include <span>

#include "dialects/c/format_string.hpp"
#include "dialects/c/integers/numeral.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/reading_status.hpp"
#include "dialects/c/strtod.hpp"
#include "dialects/c/traits.hpp"
#include "number/integer.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr int most_assignments = 3;
constexpr std::size_t max_scan_format_size = 100;

struct Directive {
  char letter = 0;  ///< the conversion, or else the character to match
  bool converts = false;
  bool assigns = false;
  std::optional<int> width;
  std::string_view length;

  int base() const {
    return letter == 'i' ? 0 : letter == 'o' ? 8 : to_lower(letter) == 'x' ? 16 : 10;
  }
};

/// `format` must not be empty.
Directive consume_directive(std::string_view& format) {
  Directive directive;
  if (consume(format, "%") && !format.starts_with('%')) {
    directive.converts = true;
    directive.assigns = !consume(format, "*");
    directive.width = consume_count(format);
    directive.length = consume_length(format);
  }
  if (format.empty()) return directive;
  directive.letter = format.front();
  format.remove_prefix(1);
  return directive;
}

/// Removes as much of `word` as `text` starts with, and says whether that was all of it.
bool consume_start_of(std::string_view& text, std::string_view word) {
  return std::ranges::all_of(word,
                             [&](const char& c) { return consume_ignoring_case(text, {&c, 1}); });
}

// The input item is the longest start of the field that a number could begin with. These remove it.

void consume_integer_item(std::string_view& field, int base, Version glibc) {
  consume_sign(field);
  if ((base == 0 || base == 16) && consume_ignoring_case(field, "0x")) base = 16;
  if (base == 0 && !has_trait(glibc, Trait::no_binary_prefix) && consume_ignoring_case(field, "0b"))
    base = 2;
  consume_digits_in_base(field, base != 0 ? base : field.starts_with('0') ? 8 : 10);
}

void consume_word_item(std::string_view& field, Version glibc) {
  if (to_lower(field.front()) == 'i') {
    consume_start_of(field, "infinity");
  } else if (consume_start_of(field, "nan") && !has_trait(glibc, Trait::scans_no_payload) &&
             consume(field, "(")) {
    while (!consume_digits_in_base(field, max_base).empty() || consume(field, "_")) {
    }
    consume(field, ")");
  }
}

/// `is_full` says that the width ends the field, and not the end of the text.
void consume_float_item(std::string_view& field, bool is_full, Version glibc) {
  consume_sign(field);
  if (!field.empty() && is_letter(field.front())) return consume_word_item(field, glibc);
  // glibc sees no prefix where the width leaves no room for a digit.
  const bool hides_prefix =
      has_trait(glibc, Trait::scans_leniently) && is_full && field.size() == 2;
  const int base = !hides_prefix && consume_ignoring_case(field, "0x") ? 16 : 10;
  std::size_t digits = consume_digits_in_base(field, base).size();
  if (consume(field, ".")) digits += consume_digits_in_base(field, base).size();
  if (digits == 0 || !consume_ignoring_case(field, base == 16 ? "p" : "e")) return;
  consume_sign(field);
  consume_digits(field);
}

/// C asks that all of the item is a number. glibc has been content with a number at its start.
std::optional<Bits> convert_float(const Case& item, std::string_view text, Version glibc) {
  const Numeral& numeral = scan_numeral(text);
  const bool is_enough = has_trait(glibc, Trait::scans_leniently) &&
                         numeral.form != Numeral::Form::infinity && to_lower(text.back()) != 'x' &&
                         !text.contains('(');
  if (numeral.end == 0 || (numeral.end < text.size() && !is_enough)) return std::nullopt;
  return strtod_value(item.format(), numeral, glibc);
}

std::optional<Bits> convert_integer(const Case& item, std::string_view text,
                                    const Directive& directive, Version glibc, Scan& scan) {
  const IntegerNumeral numeral =
      scan_integer(text, directive.base(), !has_trait(glibc, Trait::no_binary_prefix));
  if (numeral.end == 0 || (numeral.end < text.size() && !has_trait(glibc, Trait::scans_leniently)))
    return std::nullopt;
  const bool is_signed = directive.letter == 'd' || directive.letter == 'i';
  const int width = item.format().width;
  scan.is_undefined |=
      !numeral.fits(64, is_signed) || (directive.assigns && !numeral.fits(width, is_signed));
  return Bits{numeral.saturated(is_signed) & low_mask(width)};
}

/// Returns false for a matching failure.
bool convert_item(const Case& item, const Directive& directive, std::string_view& text,
                  Version glibc, Scan& scan) {
  const std::string_view field = text.substr(0, directive.width.value_or(max_text_size));
  std::string_view rest = field;
  if (is_real(item.type)) {
    consume_float_item(rest, std::ssize(field) == directive.width, glibc);
  } else {
    consume_integer_item(rest, directive.base(), glibc);
  }
  const std::string_view input = field.substr(0, field.size() - rest.size());
  if (input.empty()) return false;
  const std::optional<Bits> value = is_real(item.type)
                                        ? convert_float(item, input, glibc)
                                        : convert_integer(item, input, directive, glibc, scan);
  if (!value) return false;
  text.remove_prefix(input.size());
  scan.has_converted = true;
  if (!directive.assigns) return true;
  scan.items.push_back(input);
  scan.values.push_back(*value);
  return true;
}

}  // namespace

std::string check_sscanf(const Case& item) {
  std::string_view format = item.text_arg(0);
  if (format.size() > max_scan_format_size ||
      std::ranges::any_of(format, [](char c) { return c < ' ' || c > '~'; })) {
    return std::format("the format must be at most {} printable ASCII characters",
                       max_scan_format_size);
  }
  const std::string_view letters = is_real(item.type) ? "aefgAEFG" : "diouxX";
  while (!format.empty()) {
    const Directive directive = consume_directive(format);
    if (!directive.converts) continue;
    if (!letters.contains(directive.letter)) {
      return std::format("each conversion must be %[*][width][length], then one of {}", letters);
    }
    if (directive.width == 0 || directive.width > max_precision) {
      return std::format("a width must be 1 to {}", max_precision);
    }
    if (!fits_length(item.type, directive.length)) {
      return std::format("the length modifier {} does not fit {}", directive.length,
                         name_of(item.type));
    }
  }
  if (const int count = count_assignments(item); count < 1 || count > most_assignments) {
    return std::format("the format must assign 1 to {} values", most_assignments);
  }
  return check_c_string(item);
}

Scan scan_text(const Case& item, Version glibc) {
  Scan scan;
  std::string_view text = item.text;
  for (std::string_view format = item.text_arg(0); !format.empty();) {
    const bool skips_space = format.starts_with('%') || format.starts_with(' ');
    const Directive directive = consume_directive(format);
    if (skips_space) text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    if (directive.letter == ' ') continue;
    scan.ran_out_of_input = text.empty();
    if (text.empty()) return scan;
    if (!(directive.converts ? convert_item(item, directive, text, glibc, scan)
                             : consume(text, {&directive.letter, 1}))) {
      return scan;
    }
  }
  scan.end = item.text.size() - text.size();
  return scan;
}

void set_scan_result(const Case& item, const Scan& scan, Result& out) {
  if (scan.values.empty())
    return out.set_error(scan.ran_out_of_input ? input_failure : matching_failure);
  out.set_bits(item.type, scan.values.front());
  append_status(out.text, item, {scan.end.value_or(SIZE_MAX)});
  for (const Bits value : std::span(scan.values).subspan(1)) {
    out.text += out.text.empty() ? "then=" : " then=";
    append_bits(out.text, item.format(), value);
  }
}

int count_assignments(const Case& item) {
  int count = 0;
  for (std::string_view format = item.text_arg(0); !format.empty();)
    count += consume_directive(format).assigns ? 1 : 0;
  return count;
}

int first_base(const Case& item) {
  Directive directive;
  for (std::string_view format = item.text_arg(0); !format.empty() && !directive.assigns;)
    directive = consume_directive(format);
  return directive.base();
}

}  // namespace reprdiff::c
