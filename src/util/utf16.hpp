#pragma once

#include <optional>
#include <string>
#include <string_view>

// Text here is UTF-8 in which a lone surrogate has its three bytes.

namespace reprdiff {

/// Nothing if the bytes are not such a text.
std::optional<std::u32string> to_code_points(std::string_view text);
std::optional<std::u16string> to_utf16(std::string_view text);

/// Joins each pair of surrogates, and keeps lone ones.
void append_utf16(std::string& out, std::u16string_view units);

constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }
constexpr bool is_surrogate_unit(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

/// Appends one unit, or a pair of surrogates.
void append_units(std::u16string& out, char32_t code_point);

/// The code point that starts at `at`: a pair of surrogates, or else that unit.
char32_t code_point_at(std::u16string_view units, std::size_t at);

}  // namespace reprdiff
