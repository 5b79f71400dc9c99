#pragma once

#include <optional>
#include <string_view>

#include "cases/case.hpp"
#include "number/integer.hpp"

// The numbers in the texts and results of integer surfaces, read without knowing the dialect.

namespace reprdiff {

/// The integer at the start of a text: spaces, a sign, a prefix, and digits with underscores.
struct SpeltInteger {
  Integer value;
  int base = 10;
  bool is_bare = false;  ///< it has no underscores, and only spaces follow
};

/// `base` is as in BaseOf. Nothing if there is no digit.
std::optional<SpeltInteger> read_spelt_integer(std::string_view text, int base);

/// The integer in a padded field, which may have a fill on either side, a sign, a prefix and
/// separators between its digits. Nothing if the field holds anything else, or "-0".
std::optional<Integer> read_integer_field(std::string_view text, int base);

/// Nothing unless the result is finite bits, or a field that holds an integer.
std::optional<Rational> number_in(const Result& result, int base);

}  // namespace reprdiff
