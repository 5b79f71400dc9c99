#pragma once

#include <string>
#include <string_view>

#include "answer/probe.hpp"

// How cases reach a Pascal compiler's programs. There are two transports:
//
//   bytes     One program for every surface, type and route, which needs all of FPC's library.
//   integers  A small program for each, which reads with ReadLn. What it lacks costs only that one.

namespace reprdiff::fpc {

/// The transports of a surface that is answered by oracles/fpc/routines/NAME.inc.
Wiring routine_wiring(std::string_view name);

/// The transports of fpc.literal, whose cases are compiled in.
Wiring literal_wiring();

/// What SysUtils raises for a text or a format string that it cannot use.
inline constexpr std::string_view convert_error = "EConvertError";

/// The error by which fpc.literal says that the compiler refused the text.
inline constexpr std::string_view compile_error = "compile error";

}  // namespace reprdiff::fpc
