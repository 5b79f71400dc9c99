#pragma once

#include <string>

namespace reprdiff {

/// How a language lays out the shortest digits of a double.
struct ShortestLayout {
  int lowest_fixed;      ///< the scientific exponents that are written without one, from -7
  int highest_fixed;     ///< up to 22
  bool adds_point_zero;  ///< 100.0 rather than 100
  bool pads_exponent;    ///< 1e-07 rather than 1e-7
};

/// Sets `out` to a finite double's shortest digits, with the sign. It gives what shortest_digits()
/// and layout.hpp would, several times faster, for the surfaces that are swept by the billion.
void assign_shortest(std::string& out, double value, const ShortestLayout& layout);

}  // namespace reprdiff
