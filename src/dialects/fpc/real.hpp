#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cases/type.hpp"
#include "number/decimal.hpp"

// Pascal's real types, and the x87 arithmetic that carries a value between them.

namespace reprdiff::fpc {

/// A Currency is an Int64 that counts this many to the unit.
inline constexpr int currency_scale = 10'000;

struct Real {
  Type type = Type::f64;
  Bits bits;
};

/// What FPC has to say about a real type.
struct Profile {
  std::string_view name;  ///< "Single"
  int digits;             ///< the most that Str generates
  int exponent_digits;
};

constexpr Profile profile_of(Type type) {
  switch (type) {
    case Type::f32: return {"Single", 10, 2};
    case Type::f80: return {"Extended", 21, 4};
    case Type::currency: return {"Currency", 19, 2};
    case Type::comp: return {"Comp", 19, 4};
    default: return {"Double", 17, 3};
  }
}

inline int byte_size(Type type) { return format_of(type).width / 8; }

/// For a step: "0.1 (3DCCCCCD)".
std::string describe_real(const Real& value);

/// unpack(), except that an Extended which lacks its leading bit is NaN, as it is to the x87.
Unpacked unpack_real(const Real& value);

/// Rounds a finite value or zero to an IEEE or x87 format, half to even. Its significand must be
/// below 2^127. Overflow gives an infinity.
Unpacked round_to_format(const Format& format, Unpacked value);

/// The value as an Extended. Only a Currency is rounded, and every NaN gives the same one.
Real to_extended(const Real& value);

/// An unpacked Extended rounded down or half to even, or nothing if no Int64 holds the result.
std::optional<Bits> round_to_int64(const Unpacked& value, Rounding mode);

/// An Extended rounded to the type. Nothing if that is Currency or Comp, and cannot hold it.
std::optional<Bits> from_extended(Bits extended, Type type);

/// What the x87 stores for a Currency or a Comp that is out of range: the lowest.
inline constexpr Bits out_of_range{Uint128{1} << 63};

/// What assigning an Extended at run time leaves in a variable of the type, with exceptions masked.
inline Bits assign_extended(Bits extended, Type type) {
  return from_extended(extended, type).value_or(out_of_range);
}

}  // namespace reprdiff::fpc
