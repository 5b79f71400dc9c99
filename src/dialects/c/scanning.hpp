#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"

// sscanf of numbers. A format has up to three conversions that assign, all to the case's type, and
// the probe adds %n to it. A result is the first value, and beside it "end=N" as for strtod and
// "then=BITS" for each further value. If nothing was assigned it is an error.

namespace reprdiff::c {

inline constexpr std::string_view matching_failure = "matching failure";
inline constexpr std::string_view input_failure = "EOF";

/// Why a case cannot be run, or "".
std::string check_sscanf(const Case& item);

struct Scan {
  std::vector<Bits> values;
  std::vector<std::string_view> items;  ///< the parts of the case's text that gave them
  std::optional<std::size_t> end;       ///< if the whole format was carried out
  bool ran_out_of_input = false;
  bool has_converted = false;  ///< perhaps without assigning
  bool is_undefined = false;   ///< an integer did not fit its object
};

/// For a case that passed its check. The default version follows C23 to the letter.
Scan scan_text(const Case& item, Version glibc);

/// The result that the probe reports for a scan.
void set_scan_result(const Case& item, const Scan& scan, Result& out);

/// How many conversions assign.
int count_assignments(const Case& item);

/// The base of the first conversion that assigns: 0 for %i.
int first_base(const Case& item);

}  // namespace reprdiff::c
