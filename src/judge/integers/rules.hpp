#pragma once

#include <functional>

#include "judge/rules.hpp"

// Kinds and causes for conversions to and from integers, in any dialect. A result may be bits of
// any type, a bigint or text. A dialect may add causes of its own to these rules.

namespace reprdiff {

/// The base of a case's text, 2 to 36. 0 lets a prefix choose (0x, 0o, 0b, $, & or %; else ten),
/// and any other value means that the text is no integer.
using BaseOf = std::function<int(const Case&)>;

/// An integer becomes text. Without `base_of` the text is decimal.
Rules integer_printing_rules(const BaseOf& base_of = {});

/// Text becomes an integer, or a float that stands for one. Without `base_of` a prefix chooses.
Rules integer_reading_rules(const BaseOf& base_of = {});

/// A float becomes an integer, however the oracle rounds it.
Rules float_to_integer_rules();

/// An integer becomes a float, or an integer of another type.
Rules integer_to_number_rules();

}  // namespace reprdiff
