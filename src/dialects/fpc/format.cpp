#include "dialects/fpc/format.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/routes.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// The letters of reals, in the order of FloatFormat, and those of integers and of other types.
constexpr std::string_view real_letters = "GEFNM";
constexpr std::string_view integer_letters = "DUX";
constexpr std::string_view other_letters = "SP";

/// %[index:][-][width][.precision]letter
struct Specifier {
  std::optional<int> index;
  bool left = false;
  int width = 0;
  int precision = -1;
  char letter = 0;  ///< in upper case

  bool takes_argument() const {
    return real_letters.contains(letter) || integer_letters.contains(letter) ||
           other_letters.contains(letter);
  }
};

/// Reads a specifier from the front of `text`, which is past the %. Returns nothing if the text
/// ends where a number could stand, or for a `*`, which needs an integer argument.
std::optional<Specifier> consume_specifier(std::string_view& text) {
  bool valid = true;
  const auto consume_number = [&] {
    const std::optional<int> number = consume_count(text);
    valid = valid && !text.empty() && text.front() != '*';
    return number;
  };
  Specifier specifier;
  std::optional<int> number = consume_number();
  if (consume(text, ":")) specifier.index = std::exchange(number, std::nullopt).value_or(0);
  specifier.left = consume(text, "-");
  specifier.width = (number ? number : consume_number()).value_or(0);
  if (consume(text, ".")) specifier.precision = consume_number().value_or(0);
  if (!text.empty()) {
    specifier.letter = to_upper(text.front());
    text.remove_prefix(1);
  }
  return valid ? std::optional(specifier) : std::nullopt;
}

/// Removes and returns the text before the next %, and removes that too.
std::string_view consume_plain_text(std::string_view& pattern) {
  const std::string_view plain = pattern.substr(0, pattern.find('%'));
  pattern.remove_prefix(plain.size());
  consume(pattern, "%");
  return plain;
}

/// Returns false if the specifier wants another type.
bool convert_argument(std::string& out, const Specifier& specifier, const Case& item) {
  if (is_integer(item.type)) {
    if (!integer_letters.contains(specifier.letter)) return false;
    format_ordinal(out, ordinal_of(item), specifier.letter, specifier.precision);
    return true;
  }
  if (!real_letters.contains(specifier.letter)) return false;
  const auto form = static_cast<FloatFormat>(real_letters.find(specifier.letter));
  const int digits = form == FloatFormat::exponent ? 3 : specifier.precision;
  const Real value = item.type == Type::currency ? real_of(item) : to_extended(real_of(item));
  float_to_str_f(out, value, form, specifier.precision, digits, point_of(item));
  return true;
}

bool format_argument(std::string& out, const Case& item) {
  std::string_view pattern = item.text_arg(0);
  // An unknown letter repeats the field before it, padding and all.
  thread_local std::string field;
  field.clear();
  int next_index = 0;
  out.assign(consume_plain_text(pattern));
  while (!pattern.empty()) {
    const std::optional<Specifier> specifier = consume_specifier(pattern);
    if (!specifier) return false;
    if (specifier->takes_argument()) {
      if (specifier->index.value_or(next_index) != 0) return false;
      if (!convert_argument(field, *specifier, item)) return false;
      next_index = 1;
    }
    if (specifier->letter == '%') field = "%";
    if (std::ssize(field) < specifier->width) {
      // The count of spaces passes through a byte.
      field.insert(specifier->left ? field.size() : 0, (specifier->width - field.size()) % 256,
                   ' ');
    }
    out += field;
    out += consume_plain_text(pattern);
  }
  return true;
}

}  // namespace

void format_reference(const Case& item, Version, Result& out) {
  if (!format_argument(out.start_text(), item)) out.set_error(convert_error);
}

int base_of_pattern(std::string_view pattern) {
  const std::optional<Specifier> specifier =
      consume(pattern, "%") ? consume_specifier(pattern) : std::nullopt;
  if (!specifier || !pattern.empty()) return 1;
  return specifier->letter == 'X' ? 16 : 10;
}

Demands demands_of(std::string_view pattern) {
  Demands demands;
  int taken = 0;
  for (consume_plain_text(pattern); !pattern.empty(); consume_plain_text(pattern)) {
    const std::optional<Specifier> specifier = consume_specifier(pattern);
    if (!specifier) return {demands.largest_count, false};
    demands.largest_count = std::max({demands.largest_count, specifier->index.value_or(0),
                                      specifier->width, specifier->precision});
    const bool is_plain = specifier->takes_argument() ? ++taken == 1 : specifier->letter == '%';
    if (!is_plain || specifier->index) demands.one_argument = false;
  }
  return demands;
}

}  // namespace reprdiff::fpc
