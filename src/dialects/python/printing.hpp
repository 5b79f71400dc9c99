#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cases/surface.hpp"
#include "dialects/python/format_spec.hpp"
#include "number/integer.hpp"

// How CPython turns a number into text. Each function sets `out`, to an error if Python raises one.

namespace reprdiff::python {

void print_repr(double value, Result& out);
void print_hex(double value, Result& out);

/// The repr of round(value) or round(value, decimals).
void print_rounded(double value, std::optional<int> decimals, Result& out);

/// `pattern % value`.
void print_percent(double value, std::string_view pattern, Result& out);
void print_percent(const Integer& value, std::string_view pattern, Result& out);

/// format(value, spec).
void print_formatted(double value, std::string_view spec, Version version, Result& out,
                     NumericLocale locale = {});
void print_formatted(double value, FormatSpec spec, NumericLocale locale, Result& out);
void print_formatted(const Integer& value, std::string_view spec, Version version, Result& out,
                     NumericLocale locale = {});

/// CPython refuses to print or read more digits than this, unless the base is a power of two.
inline constexpr int max_integer_digits = 4300;
bool has_too_many_digits(const Integer& value);

/// float(value), or nothing if that overflows.
std::optional<double> float_of(const Integer& value);

/// The base that a presentation type or a conversion such as 'x' prints in, and its prefix.
int base_of_letter(char letter);
std::string_view prefix_of_letter(char letter);

}  // namespace reprdiff::python
