#pragma once

#include <cstddef>
#include <string>

#include "cases/surface.hpp"

// glibc's strtof, strtod and strtold. A result is bits, and beside them "end=N" if the function
// stopped before the end of the text, and "ERANGE" if it set errno so.

namespace reprdiff::c {

/// The longest text in a case, in bytes.
inline constexpr std::size_t max_text_size = 120'000;

/// Why a case cannot be run, or "".
std::string check_strtod(const Case& item);

void model_strtod(const Case& item, Version glibc, Result& out);

/// What a result says beside its bits.
struct StrtodStatus {
  std::size_t end = 0;
  bool is_out_of_range = false;
};

/// An end that cannot be read, such as that of a null pointer, is SIZE_MAX.
StrtodStatus status_of(const Case& item, const Result& result);

}  // namespace reprdiff::c
