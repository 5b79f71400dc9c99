#include "cases/pasted_line.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

#include "cases/case_line.hpp"
#include "cases/typed_value.hpp"
#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::string_view cell_edges = " \t,;[]{}()";

/// The size of the quoted text at the start, with its quotes; all of `text` if it is not closed.
std::size_t quoted_size(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == text.front()) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

/// Whether a word is under way at the end of `before`.
bool ends_in_word(std::string_view before) {
  return !before.empty() && !cell_edges.contains(before.back()) && before.back() != '"';
}

/// A ' within a word separates digits.
bool opens_quote(std::string_view before, char c) {
  return c == '"' || (c == '\'' && !ends_in_word(before));
}

bool opens_comment(std::string_view before, std::string_view rest) {
  const bool is_hash = consume(rest, "#");
  if (!is_hash && !consume(rest, "//")) return false;
  if (!ends_in_word(before) || rest.empty() || before.back() == '\'') return true;
  if (!is_hash) return !is_digit(rest.front());
  const std::string_view word = before.substr(before.find_last_of(" \t,;[{(+-") + 1);
  if ((word == "1." || word == "16") && is_letter(rest.front())) return false;
  rest = trim(rest);
  return rest.empty() || !std::string_view("0123456789.+-,;)]}").contains(rest.front());
}

/// Throws if `text`, which is about to be split at `separator`, may be one number instead.
void require_no_single_reading(std::string_view text, char separator) {
  if (!text.contains(separator)) return;
  std::vector<std::string> readings;
  for (const auto& [mark, thousands] :
       {std::pair('.', separator), {',', separator == ',' ? '.' : ' '}}) {
    if (const auto reading = read_with_marks(text, mark, thousands)) readings.push_back(*reading);
  }
  std::vector<std::string> parts;
  for (const std::string_view part : split(text, separator)) {
    if (!part.empty()) parts.emplace_back(part);
  }
  const auto is_made_of = [](std::string_view part, std::string_view characters) {
    return part.find_first_not_of(characters) == std::string_view::npos;
  };
  if (separator == ' ' && parts.size() == 2 && is_made_of(parts[0], "-0123456789") &&
      is_made_of(parts[1], "/0123456789") && parts[1].contains('/')) {
    readings.push_back(std::format("{} and {} together", parts[0], parts[1]));
  }
  // Science groups the digits after the point too: 3.141 592 65.
  if (separator == ' ' && parts.size() > 1 && parts[0].size() > 3 &&
      parts[0].find('.') == parts[0].size() - 4 && parts[1].size() == 3 &&
      is_made_of(text.substr(parts[0].size()), " 0123456789")) {
    readings.push_back(join(parts, ""));
  }
  if (readings.empty()) return;
  throw Error(
      "'{}' may be the number {}, or the value{} {}; write a number with a point and no "
      "separators, and put ', ' between values",
      printable(text, 60), printable(join(readings, " or "), 60), parts.size() == 1 ? "" : "s",
      printable(join(parts, " and "), 60));
}

/// A pair of round brackets stays, since (1.5) is negative to an accountant and nan(1) is one word.
std::string_view without_brackets(std::string_view text) {
  return trim(text, text.contains('(') && text.contains(')') ? " []{}" : " []{}()");
}

void add_words(std::string_view words, std::vector<Cell>& cells) {
  words = without_brackets(words);
  if (words.contains(' ') && typed_value_in(words)) return cells.push_back({std::string(words)});
  require_no_single_reading(words, ' ');
  for (std::string_view word : split(words, ' ')) {
    word = without_brackets(word.substr(0, word.find_last_not_of(',') + 1));
    require_no_single_reading(word.contains(',') ? trim(word, "()") : word, ',');
    for (const std::string_view part : split(word, ',')) {
      if (!without_brackets(part).empty()) cells.push_back({std::string(without_brackets(part))});
    }
  }
}

void add_unquoted(std::string_view text, std::vector<Cell>& cells) {
  const std::string fields = fill_in(text, {{", ", ";"}, {"\t", ";"}});
  for (const std::string_view field : split(fields, ';')) add_words(field, cells);
}

std::string unquote(std::string_view quoted) {
  if (quoted.front() == '"') return parse_json_string(quoted);
  if (quoted.size() < 2 || quoted.back() != '\'' || quoted.contains('\\'))
    throw Error("write {} between double quotes, as a JSON string", printable(quoted, 60));
  return std::string(quoted.substr(1, quoted.size() - 2));
}

}  // namespace

std::string without_comments(std::string_view line) {
  for (const char* error : {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
    if (trim(line, " \t,;") == error)
      throw Error("{} is a spreadsheet's error, not a value; write inf or nan, or leave it out",
                  error);
  }
  std::string kept;
  while (!line.empty() && !opens_comment(kept, line)) {
    if (opens_quote(kept, line.front())) {
      const std::size_t size = quoted_size(line);
      kept += line.substr(0, size);
      line.remove_prefix(size);
    } else if (consume(line, "/*")) {
      if (!line.contains("*/")) throw Error("a comment that starts with /* must end on its line");
      line.remove_prefix(line.find("*/") + 2);
      kept += ' ';
    } else if (consume(line, "\u00A0") || consume(line, "\u202F") || consume(line, "\u2009") ||
               consume(line, "\uFEFF") || consume(line, "\x1A") || consume(line, "\f")) {
      kept += ' ';
    } else {
      kept += line.front();
      line.remove_prefix(1);
    }
  }
  return std::string(trim(kept));
}

std::vector<Cell> split_into_cells(std::string_view line) {
  std::vector<Cell> cells;
  for (std::size_t at = 0; at < line.size();) {
    if (!opens_quote(line.substr(0, at), line[at])) {
      ++at;
      continue;
    }
    const std::size_t end = at + quoted_size(line.substr(at));
    if (ends_in_word(line.substr(0, at)) || (end < line.size() && !cell_edges.contains(line[end])))
      throw Error("'{}' has text right beside a quoted string", printable(line, 60));
    add_unquoted(line.substr(0, at), cells);
    cells.push_back({unquote(line.substr(at, end - at)), true});
    // The comma after a string is no decimal mark.
    line.remove_prefix(end);
    consume(line, ",");
    at = 0;
  }
  add_unquoted(line, cells);
  return cells;
}

std::optional<std::string> read_with_marks(std::string_view text, char decimal_mark,
                                           char separator) {
  std::string plain = consume_sign(text) ? "-" : "";
  const std::string_view first = consume_digits(text);
  plain += first.empty() ? "0" : first;
  while (consume(text, {&separator, 1})) {
    const std::string_view group = consume_digits(text);
    if (first.empty() || first.size() > 3 || first.starts_with('0') || group.size() != 3)
      return std::nullopt;
    plain += group;
  }
  if (consume(text, {&decimal_mark, 1})) {
    const std::string_view fraction = consume_digits(text);
    if (fraction.empty()) return std::nullopt;
    plain += std::format(".{}", fraction);
  } else if (first.empty()) {
    return std::nullopt;
  }
  plain += text;
  if (!text.empty() &&
      (!consume_ignoring_case(text, "e") || !consume_exponent(text) || !text.empty()))
    return std::nullopt;
  return plain;
}

}  // namespace reprdiff
