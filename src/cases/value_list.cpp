#include "cases/value_list.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// Outside a CSV file only these are headers, so that a misspelt first value is never skipped.
constexpr auto usual_headers = std::to_array<std::string_view>(
    {"value", "values", "number", "numbers", "input", "inputs", "x", "float", "double", "bits"});

/// Nothing, rather than an error, for a text that is in doubt.
std::optional<TypedValue> clear_value_in(std::string_view text) {
  try {
    return typed_value_in(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool is_heading(std::string_view text) {
  const bool starts_as_word = is_letter(text.front()) || (text.front() & 0x80) != 0;
  return starts_as_word && !clear_value_in(text);
}

bool is_usual_header(std::string_view name) {
  return std::ranges::contains(usual_headers, to_lower(trim(name, " \"")));
}

/// The cells of a CSV row, with their quotes.
std::vector<std::string_view> split_row(std::string_view line, char delimiter) {
  std::vector<std::string_view> cells;
  std::size_t start = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted;
    if (at < line.size() && (is_quoted || line[at] != delimiter)) continue;
    cells.push_back(trim(line.substr(start, at - start)));
    start = at + 1;
  }
  return cells;
}

/// The content of a line that is one quoted CSV cell. A backslash marks a JSON string instead.
std::optional<std::string> quoted_csv_cell(std::string_view line) {
  if (line.size() < 2 || !consume(line, "\"") || !line.ends_with('"') || line.contains('\\'))
    return std::nullopt;
  line.remove_suffix(1);
  if (fill_in(line, {{"\"\"", ""}}).contains('"')) return std::nullopt;
  return fill_in(line, {{"\"\"", "\""}});
}

}  // namespace

ValueList::ValueList(std::string_view path, const Selection& selection)
    : is_csv_(to_lower(path).ends_with(".csv") || to_lower(path).ends_with(".tsv")) {
  for (const auto& [surface, types] : selection.chosen) {
    takes_text_ |= surface->input != Medium::bits;
    has_16_bit_type_ |= std::ranges::any_of(
        types, [](Type type) { return is_number(type) && format_of(type).width == 16; });
  }
}

void ValueList::choose_column(std::string_view header) {
  const char delimiter = header.contains('\t') ? '\t' : header.contains(';') ? ';' : ',';
  const std::vector<std::string_view> names = split_row(header, delimiter);
  const auto chosen = std::ranges::find_if(names, is_usual_header);
  // Beside x, a column y holds inputs as well.
  const auto may_hold_inputs = [](std::string_view name) {
    return is_usual_header(name) || equal_ignoring_case(trim(name, "\""), "y");
  };
  if (chosen == names.end() || std::ranges::count_if(names, may_hold_inputs) > 1) {
    throw Error("the header names several columns ({}); call just one 'value', or keep only that",
                printable(header, 60));
  }
  column_ = {delimiter, static_cast<std::size_t>(chosen - names.begin()), names.size()};
  header_margin_ = "";
  lists_bits_ = equal_ignoring_case(trim(*chosen, "\""), "bits");
}

bool ValueList::read_header(std::string_view line) {
  if (to_lower(line).starts_with("sep=")) return may_have_header_ = true;
  const std::string cells = fill_in(line, {{";", ","}, {"\t", ","}});
  std::vector<std::string> names;
  for (const std::string_view cell : split(cells, ',')) {
    if (!trim(cell, " \"").empty()) names.emplace_back(trim(cell, " \""));
  }
  if (names.empty() || !std::ranges::all_of(names, is_heading)) return false;
  const bool is_usual = std::ranges::any_of(names, is_usual_header);
  const bool may_be_input = line.contains('"') && takes_text_;
  if (may_be_input ? !is_csv_ || !is_usual : !is_csv_ && !is_usual) return false;
  if (names.size() > 1) {
    choose_column(line);
    return true;
  }
  header_margin_ = line.substr(0, line.find_first_not_of(",;"));
  lists_bits_ = equal_ignoring_case(names.front(), "bits");
  // A title of several words may stand above the header.
  may_have_header_ = names.front().contains(' ');
  return true;
}

/// A line that is known to be one cell, so that a comma in it is part of the number.
std::optional<ListedInput> ValueList::read_column(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(",;") + 1);
  const std::optional<std::string> quoted = quoted_csv_cell(line);
  if (!quoted && !header_margin_) return std::nullopt;
  const std::string cell =
      quoted ? fill_in(trim(*quoted), {{"\u00A0", " "}, {"\u202F", " "}}) : std::string(line);

  std::optional<std::string> english = read_with_marks(cell, '.', ',');
  std::optional<std::string> other = read_with_marks(cell, ',', cell.contains(' ') ? ' ' : '.');
  if (english && other && english != other && !cell.contains(',')) {
    if (grouped_by_points_.empty()) grouped_by_points_ = cell;
  } else if (english && other && english != other && !has_decimal_comma_) {
    throw Error("'{}' may be {} or {}; write a point for decimals, and no separators",
                printable(cell, 60), *english, *other);
  }
  has_decimal_comma_ |= other && cell.contains(',');
  if (has_decimal_comma_ && !grouped_by_points_.empty()) {
    throw Error(
        "the column has decimal commas, so '{0}' may be {0} or {1}; write a point for "
        "decimals, and no separators",
        grouped_by_points_, fill_in(grouped_by_points_, {{".", ""}}));
  }
  if (cell.contains(',') && (other || (english && quoted)))
    return read_cell({other ? *other : *english});
  if (!quoted) return std::nullopt;
  const bool is_value =
      clear_value_in(cell) || (cell.size() >= 8 && parse_hex(cell) && !takes_text_);
  return ListedInput{quoted, is_value ? read_cell({cell}).value : std::nullopt};
}

void ValueList::require_clear_reading(const TypedValue& value) {
  const std::size_t size = value.spelling.size();
  if (value.like_bits == TypedValue::LikeBits::very && has_16_bit_type_)
    throw number_or_bits(value);
  // In a list of bare bit patterns, 4000000000000000 is surely one too, yet reads as a decimal.
  if (value.like_bits != TypedValue::LikeBits::no) bare_numbers_.try_emplace(size, value);
  if (value.form == TypedValue::Form::raw_bits && value.spelling == value.text)
    bare_bits_.try_emplace(size, value.text);
  if (bare_bits_.contains(size) && bare_numbers_.contains(size)) {
    throw Error("the list has bare bit patterns, such as {}, so {}", bare_bits_[size],
                number_or_bits(bare_numbers_[size]).what());
  }
}

ListedInput ValueList::read_cell(const Cell& cell) {
  if (cell.is_quoted) {
    // A spreadsheet may quote every value, but a quoted "1_0" is a test of a parser.
    std::optional<TypedValue> value = clear_value_in(cell.text);
    if (value && value->text != value->spelling && value->form != TypedValue::Form::raw_bits)
      value.reset();
    return {cell.text, value};
  }
  const bool needs_prefix = lists_bits_ && !to_lower(cell.text).starts_with("bits");
  const TypedValue value = parse_typed_value(needs_prefix ? "bits " + cell.text : cell.text);
  require_clear_reading(value);
  return {.value = value};
}

std::vector<ListedInput> ValueList::read(std::string_view line) {
  // A spreadsheet that quotes every cell writes an empty one as "".
  const auto is_blank = [&] {
    return trim(line, " \t,;").empty() ||
           (header_margin_ && trim(fill_in(line, {{"\"\"", ""}}), " \t,;").empty() &&
            !line.contains(R"(""")"));
  };
  if (is_blank() || line.starts_with("```")) return {};
  if (std::exchange(may_have_header_, false) && read_header(line)) return {};
  if (column_) {
    const std::vector<std::string_view> cells = split_row(line, column_->delimiter);
    if (cells.size() != column_->count) {
      throw Error("the row has {}, and the header {}", format_count(cells.size(), "cell"),
                  column_->count);
    }
    line = cells[column_->index];
    if (is_blank()) return {};
  }
  if (header_margin_) consume(line, *header_margin_);
  if (is_csv_ || header_margin_) {
    if (std::optional<ListedInput> input = read_column(line)) return {std::move(*input)};
  }
  std::vector<ListedInput> inputs;
  for (const Cell& cell : split_into_cells(line)) inputs.push_back(read_cell(cell));
  return inputs;
}

}  // namespace reprdiff
