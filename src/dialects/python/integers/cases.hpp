#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "cases/surface.hpp"
#include "number/integer.hpp"

// The tables and generators of python.int.

namespace reprdiff::python {

/// Each integer with each of the surface's usual arguments.
CaseRule integer_rule(std::vector<Integer> (*make_values)());

/// Each integer with each of these arguments.
CaseRule crossing_rule(std::vector<Args> all_args, std::vector<Integer> (*make_values)());

/// Each list of arguments on zero, a negative value, a small one and a large one.
CaseRule integer_argument_rule(std::function<std::vector<Args>()> make_args);

/// The first and last character of each width, and what is no character.
std::vector<Integer> character_integers();

/// The largest number that CPython will print or read in decimal, and the next.
std::vector<Integer> integers_at_digit_limit();

/// For round(): ties and their neighbours at each place.
void add_rounded_integers(Case item, const std::function<void(const Case&)>& add);
void draw_integer_decimals(Random& random, Case& item);

/// Texts for int(): each base's digits and limits, and every turn of the grammar.
void add_integer_texts(Case item, const std::function<void(const Case&)>& add);

/// Word limits and long numbers in each base that has a prefix, and texts that walk the grammar.
std::vector<std::string> integer_literals();

/// For Surface::draw_args. With the conversion c they also choose the value.
void draw_integer_pattern(Random& random, Case& item);
void draw_integer_spec(Random& random, Case& item);

/// For Generator::draw. All but the last also choose the base.
void draw_integer_digits(std::uint64_t index, Random& random, Case& item);
void draw_integer_spelling(std::uint64_t index, Random& random, Case& item);
void draw_integer_literal(std::uint64_t index, Random& random, Case& item);

}  // namespace reprdiff::python
