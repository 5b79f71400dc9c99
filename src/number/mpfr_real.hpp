#pragma once

#include <mpfr.h>

#include <string>

#include "number/format.hpp"

// MPFR on the IEEE formats, for oracles that share no arithmetic with the references.

namespace reprdiff {

class MpfrReal {
 public:
  explicit MpfrReal(int precision) { mpfr_init2(value_, precision); }
  /// Exactly a zero or finite value, which must fit the precision.
  MpfrReal(int precision, const Unpacked& value);
  MpfrReal(const MpfrReal&) = delete;
  MpfrReal& operator=(const MpfrReal&) = delete;
  ~MpfrReal() { mpfr_clear(value_); }

  operator mpfr_ptr() { return value_; }
  mpfr_ptr operator->() { return value_; }  // some of MPFR's functions are macros

 private:
  mpfr_t value_;
};

struct MpfrReading {
  Unpacked value;
  bool is_exact = false;
};

/// The nearest value to a decimal or 0x number, an infinity or a NaN.
MpfrReading read_by_mpfr(const Format& format, const std::string& text);

}  // namespace reprdiff
