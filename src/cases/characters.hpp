#pragma once

#include <string>
#include <vector>

#include "cases/surface.hpp"

// Characters, escapes and byte sequences for any dialect's strings, each list made by a rule.
// A surrogate in a std::string is the three bytes that append_utf8() gives it.

namespace reprdiff {

/// The first and the last code point of every general category in every plane, surrogates too,
/// and one character of each category that each recent version of Unicode added.
std::vector<char32_t> characters_of_each_category();

/// U+0000 to U+00FF, and the other characters that some language escapes or treats apart: the line
/// and paragraph separators, the byte order mark, and the ends of each encoding's ranges.
std::vector<char32_t> escaped_characters();

/// Whatever some language takes for white space, and characters that only look like it.
std::vector<char32_t> space_characters();

/// The zero and the nine of every script, and digits of other categories, such as "²".
std::vector<char32_t> digit_characters_of_each_script();

/// Each character as a string of its own.
std::vector<std::string> as_strings(const std::vector<char32_t>& characters);

/// Every sequence of up to three out of a high surrogate, a low one and a letter, and the first and
/// last of each sort alone, and beside a character of four bytes.
std::vector<std::string> surrogate_strings();

/// Every shape of malformed UTF-8: each sort of lead byte before each sort of second byte, cut
/// short at each length, and alone, before a letter and before a good character. The good
/// sequences at the edge of each shape are among them.
std::vector<std::string> malformed_utf8();

/// Source text for the inside of a string literal: a backslash before each printable ASCII
/// character, and the octal, \x, \u, \U and \u{} forms at their limits, cut short at each place and
/// followed by a digit. Each is also given on either side of a character of four bytes.
/// Many are errors in any one language.
std::vector<std::string> escape_sequences();

/// A code point from a random run of one category, so that rare categories are common.
char32_t draw_categorised_character(Random& random);

/// The families "categories" and "escaped", which set Case::text, with lone surrogates if asked.
std::vector<Generator> character_generators(bool has_surrogates);

/// The families "malformed" (UTF-8 with pieces changed or missing) and "bytes" (any bytes).
std::vector<Generator> byte_generators();

}  // namespace reprdiff
