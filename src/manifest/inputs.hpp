#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/strings/units.hpp"
#include "manifest/manifest.hpp"

// The inputs of a routine: x, and the arguments that have names.

namespace reprdiff::manifest {

/// A type as a manifest names it: "f64", "text", "int".
struct ValueType {
  enum class Kind { bits, bigint, text, bytes, argument };

  std::string name;
  Kind kind = Kind::text;
  Type type = Type::str;  ///< i32 or i64 for an integer argument

  bool is_text() const { return kind == Kind::text || kind == Kind::bytes; }
  bool is_real() const { return kind == Kind::bits && reprdiff::is_real(type); }
  Medium medium() const { return kind == Kind::text ? Medium::text : medium_of(type); }
};

/// An empty name means `of_case`.
ValueType value_type(const std::string& name, Type of_case);

struct Input {
  std::string name;
  std::size_t index = 0;  ///< 0 for x, and 1 for the first argument
  ValueType type;
  bool is_constant = false;

  /// For the kinds that are held as text.
  const std::string& text_in(const Case& item) const {
    return index == 0 ? item.text : item.text_arg(index - 1);
  }
  /// For the kinds `bits` and `argument`.
  Bits bits_in(const Case& item) const;
};

std::vector<Input> inputs_of(const SurfaceSpec& surface, Type type, const Wording& wording,
                             const Form& form);

/// Nothing unless the text is UTF-8, in which a lone surrogate may have its three bytes.
std::optional<Units> checked_units(std::string_view text, Unit unit);

/// The place of the first form that the arguments fit.
std::optional<std::size_t> find_form(const Wording& wording, const Args& args);

/// "the arguments are [digits:int] or []".
std::string describe_forms(const Wording& wording);

}  // namespace reprdiff::manifest
