#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"

namespace reprdiff {

/// One known divergence, as two short hashes that are the same on every machine.
struct Pin {
  static constexpr std::size_t key_size = 6;
  static constexpr std::size_t output_size = 5;
  static constexpr std::string_view alphabet =
      "+/0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  std::string key;     ///< of the case
  std::string output;  ///< of the case and what the subject made of it
  friend auto operator<=>(const Pin&, const Pin&) = default;
};

/// The part of a result that is the same on every run: an answer, but no crash's or compiler's
/// message.
Result without_message(const Result& result);

Pin pin_of(const Case& item, const Result& actual);
/// The key alone, which is cheaper.
std::string pin_key_of(const Case& item);

/// One pin for all cases of the item's surface, type and route: for a route that the subject lacks
/// altogether, or on which it crashes at no case in particular.
Pin route_pin_of(const Case& item, Result::Form form);

/// Each pin that would accept this divergence, its own first.
std::vector<Pin> pins_accepting(const Case& item, const Result& actual);

}  // namespace reprdiff
