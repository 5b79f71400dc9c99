#pragma once

#include <span>
#include <string>
#include <vector>

#include "cases/pairwise.hpp"

// Texts that walk the grammar of a reader, and that leave it at every point.

namespace reprdiff {

/// What is added to a well-formed text. The defaults are what one language or another allows.
struct Additions {
  /// Put in front, and after a leading sign.
  Choices leads = {"+", "-", " ", "\t", "0", "0x", "$"};
  /// Put at every position.
  Choices separators = {"_", " ", ",", "'"};
  /// Put at the end.
  Choices junk = {"x", ".", "e", "e+", "-", "f", "L", "n", "\n"};
};

/// Each text, each start of it, and each with one of the additions. No text is given twice.
std::vector<std::string> damaged_texts(std::span<const std::string> texts,
                                       const Additions& additions = {});

/// Decimal numbers in which every way to write the sign, the whole part, the fraction and the
/// exponent meets every other. Some have no digit at all.
std::vector<std::string> decimal_productions();

/// A decimal number, a hex float, infinity and NaN with all their parts, for damaged_texts().
std::vector<std::string> longest_float_productions();

/// decimal_productions(), then the damaged longest_float_productions(): some 500 texts.
std::vector<std::string> float_grammar_texts();

/// Integers with each sign, with each language's prefix for a base, and with digits that fit that
/// base or just do not; then the longest of them, damaged: some 500 texts.
std::vector<std::string> integer_grammar_texts();

}  // namespace reprdiff
