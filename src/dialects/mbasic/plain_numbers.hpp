#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/case.hpp"
#include "number/decimal.hpp"

// What MBASIC's texts say, read exactly rather than as MBASIC would.

namespace reprdiff::mbasic {

/// A printed number without its padding and decoration, with its sign in front and E for D.
std::string plain_number(std::string_view text);

/// Nothing if that is no number.
std::optional<Decimal> decimal_of(std::string_view text);

/// The constant at the front of a case's text. Nothing for another radix, or if % rounds it.
std::optional<Decimal> constant_of(const Case& item);

/// A whole number below a million as a constant of its type, which every BASIC reads exactly: 7,
/// 7! or (-7#). Nothing for any other value.
std::optional<std::string> whole_constant(Type type, Bits bits);

/// The plain number in an answer to PRINT USING, without the format's literal text.
std::string plain_field(const Case& item, const std::string& answer);

}  // namespace reprdiff::mbasic
