#pragma once

#include "answer/probe.hpp"
#include "dialects/python/strings/operations.hpp"

// A compiler may take a second for each source, so it is first offered programs that many surfaces
// share. What it cannot build there costs only the smallest program that needs it:
//
//   shared     every operation: one program for the literal route, and one for all the others
//   family     the same two programs for one family of operations
//   operation  one operation on all routes but the literal
//   route      one operation on one route; all that an interpreter is given

namespace reprdiff::python::strings {

Wiring string_wiring(const Family& family, const Operation& operation);

}  // namespace reprdiff::python::strings
