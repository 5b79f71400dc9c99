#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/listed_input.hpp"
#include "cases/pasted_line.hpp"

namespace reprdiff {

/// Reads the lines of one table that list values. How a line reads may depend on a header and on
/// the lines before it.
class ValueList {
 public:
  ValueList(std::string_view path, const Selection& selection);

  /// The inputs on a line that has no comment. Throws Error for a word that is no value, and for
  /// one that can be read in two ways.
  std::vector<ListedInput> read(std::string_view line);

 private:
  void choose_column(std::string_view header);
  bool read_header(std::string_view line);
  std::optional<ListedInput> read_column(std::string_view line);
  ListedInput read_cell(const Cell& cell);
  void require_clear_reading(const TypedValue& value);

  bool is_csv_;
  bool takes_text_ = false;
  bool has_16_bit_type_ = false;

  bool may_have_header_ = true;
  std::optional<std::string> header_margin_;  ///< if there is a header, the separators before it
  bool lists_bits_ = false;
  struct Column {
    char delimiter;
    std::size_t index;
    std::size_t count;
  };
  std::optional<Column> column_;  ///< the one to read, if the header names several

  bool has_decimal_comma_ = false;
  std::string
      grouped_by_points_;  ///< the first number, like 1.500, that a decimal comma would change
  /// By length, the first word of hex digits that was read as bits, and as a number.
  std::map<std::size_t, std::string> bare_bits_;
  std::map<std::size_t, TypedValue> bare_numbers_;
};

}  // namespace reprdiff
