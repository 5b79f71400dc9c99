#pragma once

#include "answer/probe.hpp"
#include "dialects/fpc/strings/operations.hpp"

// How strings reach a Pascal compiler's programs:
//
//   bytes     One program for every operation, type and route. It fills a string unit by unit.
//   integers  The same in a small program for one operation and type.
//   lines     That small program, with ReadLn and UTF8Decode, for a subject whose strings do not
//             hold FPC's units. It shows what such a subject counts instead.

namespace reprdiff::fpc::strings {

Wiring string_wiring(const Operation& operation);

}  // namespace reprdiff::fpc::strings
