#pragma once

#include <string_view>
#include <vector>

#include "answer/probe.hpp"

// The probes in oracles/c, and the way to talk to them. Each function fits Wiring.

namespace reprdiff::c {

/// How C writes one of f32, f64 and f80.
struct CType {
  std::string_view name;    ///< "long double"
  std::string_view parser;  ///< "strtold"
  std::string_view suffix;  ///< of a constant
};

CType c_type_of(Type type);

/// What the printf probe appends to the text when snprintf returns another length: " [returned 7]".
inline constexpr std::string_view wrong_length_mark = " [returned ";

std::vector<Transport> printf_transports(const Implementation& implementation, Type type,
                                         int route);
std::vector<Transport> strtod_transports(const Implementation& implementation, Type type,
                                         int route);
std::vector<Transport> literal_transports(const Implementation& implementation, Type type,
                                          int route);

}  // namespace reprdiff::c
