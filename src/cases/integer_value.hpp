#pragma once

#include <optional>
#include <string_view>

#include "cases/case.hpp"
#include "number/exact.hpp"

// Integers in cases and results, whatever their type. One of fixed width is its two's complement in
// `bits`. A bigint is in `text` as a plain decimal, and as a result it has the form `text`.

namespace reprdiff {

/// Nothing unless `text` is a plain decimal: no plus, no leading zero, no "-0".
std::optional<Integer> parse_plain_integer(std::string_view text);

/// Whether the integer type has this value.
bool can_hold(Type type, const Integer& value);

/// `value` modulo 2^width, and back, for a format whose encoding is `integer`.
Bits wrapped_bits(const Format& format, const Integer& value);
Integer integer_of(const Format& format, Bits bits);

/// The input of a case whose input is a value of an integer type.
Integer integer_of(const Case& item);
/// Sets that input, wrapping to the case's type.
void set_integer(Case& item, const Integer& value);

/// Nothing unless the result is bits of an integer type, or a plain decimal.
std::optional<Integer> integer_of(const Result& result);
/// Makes `out` a value of an integer type, wrapping to it.
void set_integer(Result& out, Type type, const Integer& value);

}  // namespace reprdiff
