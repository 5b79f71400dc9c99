#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "number/format.hpp"

namespace reprdiff {

/// The place of a type's parameters in the list of types. The built-in places have names, and
/// declare_type() adds more. Reports are sorted in this order.
enum class Type : unsigned char {
  f16,
  bf16,
  f32,
  f64,
  f80,
  f128,
  ppc128,
  mbf32,
  mbf64,
  currency,
  comp,
  i16,
  str,
  ansistring,
  utf8string,
  unicodestring,
  ucs4string,
  i8,
  i32,
  i64,
  u8,
  u16,
  u32,
  u64,
  bigint,
  bytes,
};

/// What a type's values are. Pascal's Comp and Currency are reals, though encoded as integers.
enum class TypeKind : unsigned char { real, integer, string, bytes };

struct TypeParameters {
  std::string_view name;
  TypeKind kind = TypeKind::real;
  const Format* format = nullptr;  ///< null if values have no fixed width
};

/// Every type so far, in the order of Type.
std::span<const TypeParameters> all_types();
const TypeParameters& parameters_of(Type type);

/// Adds a type, copying its name and format, or finds an equal one. Throws Error if another type
/// has the name or the list is full. It must not be called while other threads run.
Type declare_type(const TypeParameters& parameters);

/// Whether values are bits in a Format. A bigint's are not.
inline bool is_number(Type type) { return parameters_of(type).format != nullptr; }
inline bool is_real(Type type) { return parameters_of(type).kind == TypeKind::real; }
inline bool is_integer(Type type) { return parameters_of(type).kind == TypeKind::integer; }
inline bool is_string(Type type) { return parameters_of(type).kind == TypeKind::string; }

/// Throws std::logic_error unless is_number(type).
const Format& format_of(Type type);

inline std::string_view name_of(Type type) { return parameters_of(type).name; }

/// Ignores letter case.
std::optional<Type> parse_type(std::string_view name);

}  // namespace reprdiff
