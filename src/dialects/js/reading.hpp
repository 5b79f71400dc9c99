#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cases/surface.hpp"
#include "number/decimal.hpp"

// Number(), parseFloat() and numeric literals, by ECMA-262.

namespace reprdiff::js {

/// The longest text in a case, in bytes.
inline constexpr std::size_t max_text_size = 65'000;

/// What a text means, before it is rounded.
struct Numeral {
  enum class Form { not_a_number, syntax_error, infinity, decimal, other_base };

  Form form = Form::not_a_number;
  Decimal value;  ///< of an infinity, only the sign
};

using Scanner = void (*)(std::string_view text, Numeral& out);

/// WhiteSpace and LineTerminator.
bool is_space(char32_t c);
std::string_view skip_space(std::string_view text);
/// Removes 0x, 0o or 0b and returns its base, or else 10.
int consume_base(std::string_view& text);

void scan_json(std::string_view text, Numeral& out);
void scan_number(std::string_view text, Numeral& out);
void scan_parse_float(std::string_view text, Numeral& out);
/// As in a script that is not strict, where 010 is 8. The text must have passed check_literal().
void scan_literal(std::string_view text, Numeral& out);

/// The reference for the surface whose grammar `scan` reads.
Reference model_reading(Scanner scan);

/// Why a case of Number() or parseFloat() cannot be run, or "".
std::string check_text(const Case& item);

/// The same for JSON.parse(), whose text cannot be any value but a number.
std::string check_json(const Case& item);

/// A literal with the code in its argument right after it, such as ".valueOf()" or "+1".
void model_token_end(const Case& item, Version version, Result& out);

/// Why a literal cannot be run, or "". It may be malformed, but cannot be, or hold, any other
/// expression.
std::string check_literal(const Case& item);

/// These fit Surface::spell. A literal has no sign, which is an operator.
void spell_text(Case& item);
void spell_literal(Case& item);

}  // namespace reprdiff::js
