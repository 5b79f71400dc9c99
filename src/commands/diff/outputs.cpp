#include "commands/diff/outputs.hpp"

#include <algorithm>

#include "number/digits.hpp"
#include "number/parse.hpp"
#include "util/interrupt.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Lines = std::vector<std::string_view>;

/// How far to look for the place where two outputs fall into step again.
constexpr std::size_t most_lines_passed_over = 100;
/// A longer run of digits is a hash or a big integer, not a float.
constexpr std::size_t longest_number = 20'000;
/// A longer line is kept as an example only once, however many of its numbers differ.
constexpr std::size_t longest_repeated_line = 1000;

bool is_in_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// Removes an unsigned number from the front of `text`, or returns false.
bool consume_magnitude(std::string_view& text) {
  for (const std::string_view word : {"infinity", "inf", "nan"}) {
    if (consume_ignoring_case(text, word)) return text.empty() || !is_in_word(text.front());
  }
  HexFloat hex;
  if (consume_ignoring_case(text, "0x")) return consume_hex_float(text, hex);
  std::size_t digits = consume_digits(text).size();
  // A full stop after a whole number ends the sentence.
  if (text.size() > 1 && text[0] == '.' && (is_digit(text[1]) || to_lower(text[1]) == 'e')) {
    text.remove_prefix(1);
    digits += consume_digits(text).size();
  }
  if (!text.empty() && std::string_view("eEdD").contains(text.front())) {
    std::string_view exponent = text.substr(1);
    if (consume_exponent(exponent)) text = exponent;
  }
  return digits > 0;
}

/// A line as its numbers, and the rest with a NUL for each number and no spaces.
struct LineParts {
  std::vector<std::string_view> numbers;
  std::string frame;
};

LineParts parts_of(std::string_view line) {
  LineParts parts;
  for (bool follows_word = false; !line.empty();) {
    std::string_view rest = line;
    consume_sign(rest);
    const bool is_number = !follows_word && consume_magnitude(rest);
    const std::string_view piece = line.substr(0, is_number ? line.size() - rest.size() : 1);
    if (is_number && piece.size() <= longest_number) {
      parts.numbers.push_back(piece);
      parts.frame += '\0';
    } else if (piece != " ") {
      parts.frame += piece;
    }
    follows_word = is_in_word(piece.back());
    line.remove_prefix(piece.size());
  }
  return parts;
}

bool is_whole(const Printed& number) {
  return !number.is_special() && !number.has_point && number.exponent.empty();
}

/// "0.33" is some double's shortest form, but beside "0.34" it was surely rounded to two places.
bool looks_shortest(const Format& format, const Printed& expected, const Printed& actual) {
  if (expected.is_special() || actual.is_special() || expected.is_hex) return false;
  Decimal shortest;
  const Bits bits = nearest(format, expected.value);
  if (unpack(format, bits).is_special()) return false;
  shortest_digits(format, bits, shortest);
  const bool has_trailing_zeros =
      expected.decimals > 1 && expected.value.exponent > expected.last_place;
  return shortest.same_magnitude(expected.value) && !has_trailing_zeros &&
         (expected.last_place != actual.last_place ||
          expected.value.size() >= format.max_digits() - 1);
}

/// The value behind the text is unknown, so the judge is given the two texts alone. It then claims
/// nothing that needs the input, such as a tie.
void diagnose_numbers(const NumberStyle& style, OutputDifference& difference) {
  static const Surface from_text{.input = Medium::text};
  Printed expected;
  Printed actual;
  read_printed(difference.expected_number, expected);
  read_printed(difference.actual_number, actual);
  if (!expected.is_number || !actual.is_number) return;
  difference.type = *std::find_if(style.types.begin(), style.types.end() - 1, [&](Type type) {
    return expected.value.size() <= format_of(type).max_digits();
  });
  const bool is_shortest =
      style.prints_shortest && looks_shortest(format_of(difference.type), expected, actual);
  const Rules rules{.promise = is_shortest ? Promise::shortest : Promise::rounded};
  const Case item{.surface = &from_text, .type = difference.type};
  std::array<Result, 2> results;
  results[0].start_text() = difference.expected_number;
  results[1].start_text() = difference.actual_number;
  difference.diagnosis = diagnose(rules, {item, results[0], results[1]});
  // Two counts that differ by one were not misrounded.
  if (is_whole(expected) && is_whole(actual) && !expected.value.same_magnitude(actual.value))
    difference.diagnosis = {Kind::wrong_value};
}

class OutputComparer {
 public:
  explicit OutputComparer(const NumberStyle& style) : style_(style) {}

  /// Line by line. Only the longer output can have lines that the other lacks.
  std::map<Kind, OutputFinding> compare(const Lines& expected, const Lines& actual) && {
    std::span<const std::string_view> ours(expected);
    std::span<const std::string_view> theirs(actual);
    while (!ours.empty() || !theirs.empty()) {
      throw_if_interrupted();
      const std::size_t line = expected.size() - ours.size() + 1;
      const bool lacks_lines = ours.size() > theirs.size();
      auto& longer = lacks_lines ? ours : theirs;
      auto& shorter = lacks_lines ? theirs : ours;
      if (is_surplus(longer, shorter)) {
        OutputDifference difference{line};
        (lacks_lines ? difference.expected_line : difference.actual_line) = shown(longer.front());
        difference.diagnosis.kind = lacks_lines ? Kind::no_output : Kind::other;
        add(difference);
      } else {
        if (ours.front() != theirs.front()) compare_lines(line, ours.front(), theirs.front());
        shorter = shorter.subspan(1);
      }
      longer = longer.subspan(1);
    }
    return std::move(findings_);
  }

 private:
  static std::string shown(std::string_view line) {
    return std::string(line.substr(0, line.size() - (line.ends_with('\n') ? 1 : 0)));
  }

  /// Whether the first line of `longer` has no counterpart: the other's comes soon after it.
  static bool is_surplus(std::span<const std::string_view> longer,
                         std::span<const std::string_view> shorter) {
    if (shorter.empty()) return true;
    const auto near =
        longer.first(std::min(longer.size() - shorter.size(), most_lines_passed_over) + 1);
    const auto same = std::ranges::find(near, shorter.front());
    if (same != near.end()) return same != near.begin();
    return near.size() > 1 && parts_of(near[0]).frame != parts_of(shorter.front()).frame &&
           parts_of(near[1]).frame == parts_of(shorter.front()).frame;
  }

  void compare_lines(std::size_t line, std::string_view expected, std::string_view actual) {
    const LineParts ours = parts_of(expected);
    const LineParts theirs = parts_of(actual);
    OutputDifference difference{line, shown(expected), shown(actual)};
    if (expected.ends_with('\n') != actual.ends_with('\n'))
      difference = {line, std::string(expected), std::string(actual)};
    if (ours.frame != theirs.frame || ours.numbers.size() != theirs.numbers.size() ||
        ours.numbers == theirs.numbers) {
      difference.diagnosis.kind = is_utf8(expected) && !is_utf8(actual) ? Kind::invalid_encoding
                                  : ours.frame == theirs.frame          ? Kind::padding
                                                                        : Kind::other;
      return add(difference);
    }
    for (std::size_t at = 0; at < ours.numbers.size(); ++at) {
      if (ours.numbers[at] == theirs.numbers[at]) continue;
      difference.expected_number = ours.numbers[at];
      difference.actual_number = theirs.numbers[at];
      difference.diagnosis = {};
      diagnose_numbers(style_, difference);
      add(difference);
    }
  }

  void add(const OutputDifference& difference) {
    OutputFinding& finding = findings_[difference.diagnosis.kind];
    finding.max_ulp = std::max(finding.max_ulp, difference.diagnosis.ulps.value_or(Ulps()));
    const bool repeats_line =
        finding.count > 0 && finding.examples.back().line == difference.line &&
        difference.expected_line && difference.expected_line->size() > longest_repeated_line;
    ++finding.count;
    if (finding.examples.size() < OutputFinding::max_examples && !repeats_line)
      finding.examples.push_back(difference);
  }

  const NumberStyle& style_;
  std::map<Kind, OutputFinding> findings_;
};

}  // namespace

std::map<Kind, OutputFinding> explain_outputs(std::string_view expected, std::string_view actual,
                                              const NumberStyle& style) {
  if (expected == actual) return {};
  return OutputComparer(style).compare(lines_with_ends(expected), lines_with_ends(actual));
}

}  // namespace reprdiff
