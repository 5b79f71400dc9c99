#include "dialects/fpc/read.hpp"

#include <algorithm>
#include <format>

#include "dialects/fpc/causes.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/integers.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/str.hpp"
#include "dialects/fpc/val.hpp"
#include "util/steps.hpp"

namespace reprdiff::fpc {
namespace {

constexpr std::string_view next_line = "7 7";
constexpr std::size_t longest_line = 1000;

/// Skips blanks, and takes everything up to the next one, but no more than a ShortString holds.
std::string_view consume_word(std::string_view& input) {
  input.remove_prefix(std::ranges::find_if_not(input, is_control_or_space) - input.begin());
  const std::string_view word = input.substr(
      0, std::min<std::ptrdiff_t>(std::ranges::find_if(input, is_control_or_space) - input.begin(),
                                  short_string_size));
  input.remove_prefix(word.size());
  return word;
}

void read_word(std::string_view word, Type type, Result& out) {
  if (is_integer(type)) {
    const IntegerReading reading = val_integer(word, type);
    return reading.code == 0 ? out.set_bits(type, reading.bits) : out.set_error(read_error);
  }
  const Reading reading = val(word);
  if (reading.code != 0) return out.set_error(read_error);
  out.set_bits(type, assign_extended(reading.extended, type));
}

}  // namespace

void read_reference(const Case& item, Version, Result& out) {
  thread_local std::string lines;
  std::string_view input = lines.assign(item.text).append("\n").append(next_line).append("\n");
  for (int left = item.args.empty() ? 1 : 2; left > 0; --left) {
    const std::string_view word = consume_word(input);
    note_step("word", [&] { return std::format("Val gets all up to the next blank: {:?}", word); });
    read_word(word, item.type, out);
    if (out.form == Result::Form::error) return;
  }
  if (other_route(item) != "read") input.remove_prefix(input.find('\n') + 1);
  append_integer(out.text = "unread=", std::ssize(input));
}

void add_read_rules(Rules& rules) {
  rules.causes.insert_range(rules.causes.begin(), read_causes());
  rules.classify = [classify =
                        rules.classify](const Comparison& comparison) -> std::optional<Kind> {
    const auto& [item, expected, actual] = comparison;
    const bool are_values =
        expected.form == Result::Form::bits && actual.form == Result::Form::bits;
    if (are_values && expected.bits == actual.bits) return Kind::wrong_end;
    return classify ? classify(comparison) : std::nullopt;
  };
}

std::string check_input_line(const Case& item) {
  if (item.text.size() > longest_line)
    return std::format("the line is longer than {} bytes", longest_line);
  const auto is_unfit = [](unsigned char c) { return (c < ' ' && c != '\t') || c == '@'; };
  if (std::ranges::none_of(item.text, is_unfit)) return "";
  return "the line must have no @, and no control character but a tab";
}

CaseRule second_item_rule() {
  return [](Case item, const std::function<void(const Case&)>& add) {
    item.args = {2};
    for (const char* first : {"3", " -12", "$1F", "1e1"}) {
      for (const char* between : {" ", "\t", "   ", ",", ", ", ";", ""}) {
        for (const char* second : {"25", "-4", "+6 9", "1.5"}) {
          item.text = std::format("{}{}{}", first, between, second);
          add(item);
        }
      }
    }
  };
}

bool append_closed_line(const Case& item, std::size_t, std::string& out) {
  out.append(item.text).append(other_route(item) == "crlf" ? "\r\n" : "\n");
  out.append(next_line).append("\n@");
  return true;
}

}  // namespace reprdiff::fpc
