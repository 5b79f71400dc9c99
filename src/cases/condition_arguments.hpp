#pragma once

#include <string_view>

#include "cases/condition_fields.hpp"

namespace reprdiff {

/// Sets the fields that a case's arguments give. The nth argument is always `argN`. It also has the
/// name that its surface gives it, or else the one that is usual for an operation of that name: the
/// first of `tofixed` is `precision`. Three names are grammars, whose parts become fields:
///
///   printf        %[flags][width][.precision][size]conversion; assumed of any other text with a %
///   format-spec   [[fill]align][flags][width][flags][.precision][flags][conversion], as in Python
///   picture       places for digits, as in ##.## or 0.00: width, decimals, and the rest as flags
void read_argument_fields(const Case& item, CaseFields& out);

/// Whether `name` is such a grammar or a field of arguments, or is empty.
bool is_argument_name(std::string_view name);

}  // namespace reprdiff
