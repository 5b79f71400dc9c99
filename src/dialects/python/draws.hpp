#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "cases/surface.hpp"

// Generated arguments and spellings for the surfaces of numbers.

namespace reprdiff::python {

/// Appends one of the choices, once in `odds` times.
void maybe_append(std::string& text, Random& random, int odds,
                  std::initializer_list<std::string_view> choices);
void insert_somewhere(std::string& text, Random& random,
                      std::initializer_list<std::string_view> choices);
void surround_with_spaces(std::string& text, Random& random);

void draw_percent_args(Random& random, Case& item);
void draw_format_args(Random& random, Case& item);
void draw_round_args(Random& random, Case& item);

/// See Surface::spell.
void spell_as_literal(Case& item);
void spell_as_hex(Case& item);

/// Long, odd and invalid text; see Generator::draw.
void draw_float_spelling(std::uint64_t index, Random& random, Case& item);
void draw_hex_spelling(std::uint64_t index, Random& random, Case& item);
void draw_literal_spelling(std::uint64_t index, Random& random, Case& item);

}  // namespace reprdiff::python
