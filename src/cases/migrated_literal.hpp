#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cases/type.hpp"

namespace reprdiff {

/// Where a literal stands in a test file: in its code, in a pattern that the printed result must
/// match, or in a command that runs the test.
enum class LiteralPlace : unsigned char { code, check, run };

/// What a new syntax does to a literal. docs/migrate.md defines each.
enum class LiteralFate : unsigned char {
  refused,
  other_bits,
  accepted,
  unmatched,
  unsure,
  legacy,
  same,
  ignored,
};

constexpr std::string_view name_of(LiteralPlace place) {
  return std::array{"code", "check", "run"}.at(static_cast<std::size_t>(place));
}

constexpr std::string_view name_of(LiteralFate fate) {
  return std::array{"refused", "other-bits", "accepted", "unmatched",
                    "unsure",  "legacy",     "same",     "ignored"}
      .at(static_cast<std::size_t>(fate));
}

/// One literal of a file that is to move to a new syntax.
struct MigratedLiteral {
  std::size_t offset = 0;  ///< in bytes, from the start of the file
  std::size_t line = 0;    ///< from 1
  LiteralPlace place = LiteralPlace::code;
  std::string text;
  std::optional<Type> type;
  std::string_view type_name;  ///< in the file's own language
  std::optional<Bits> bits;    ///< in the old syntax; set only with `type`
  LiteralFate fate = LiteralFate::same;
  std::string replacement;  ///< has the same bits in the new syntax; may be empty
  std::string remark;

  bool needs_change() const { return fate < LiteralFate::same; }
  bool is_left_to_user() const { return needs_change() && replacement.empty(); }
};

}  // namespace reprdiff
