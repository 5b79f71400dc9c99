#include "answer/filter.hpp"

#include <algorithm>

#include "cases/surface.hpp"
#include "cases/value_field.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

bool fits_one_field(std::string_view text) {
  return std::ranges::none_of(text,
                              [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == 0; });
}

/// A field may be a number, null or text. Takes the first reading that the surface accepts.
bool read_args(std::span<const std::string_view> fields, Case& item) {
  if (fields.empty()) return fault_in(item).empty();
  Args readings;
  if (const auto integer = parse_integer<std::int64_t>(fields.front()))
    readings.emplace_back(*integer);
  readings.emplace_back(std::string(fields.front()));
  if (fields.front().empty()) readings.emplace_back();
  return std::ranges::any_of(readings, [&](const Arg& reading) {
    item.args.push_back(reading);
    if (read_args(fields.subspan(1), item)) return true;
    item.args.pop_back();
    return false;
  });
}

}  // namespace

void parse_filter_line(std::string_view line, Case& item) {
  constexpr std::size_t max_fields = 8;
  const std::vector<std::string_view> fields = split(line, '\t');
  parse_input_field(fields.front(), item);
  item.args.clear();
  if (fields.size() > max_fields || !read_args(std::span(fields).subspan(1), item)) {
    throw Error("not a case of {}: {}", item.surface->name,
                fault_in(item).empty() ? "too many fields" : fault_in(item));
  }
}

bool fits_filter_line(const Case& item) {
  const bool fits_input = item.surface->input != Medium::text || fits_one_field(item.text);
  return fits_input && std::ranges::all_of(item.args, [](const Arg& arg) {
           const auto* text = std::get_if<std::string>(&arg);
           return text == nullptr || fits_one_field(*text);
         });
}

void append_filter_line(std::string& out, const Case& item) {
  append_input_field(out, item);
  for (const Arg& arg : item.args) {
    out += '\t';
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) append_integer(out, *integer);
    if (const auto* text = std::get_if<std::string>(&arg)) out += *text;
  }
  out += '\n';
}

void decode_filter_line(std::string_view line, const Case& item, Result& out) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() > 1 && line[0] == '!' && is_letter(line[1])) return out.set_error(line.substr(1));
  if (item.surface->output != Medium::text && parse_result_field(line, item, out)) return;
  out.start_text() += line;
}

Transport filter_transport() {
  return {.name = "filter",
          .probe = {.files = [](std::span<const Case>) { return std::vector<SourceFile>(); },
                    .encode =
                        [](std::span<const Case> cases, std::string& input) {
                          for (const Case& item : cases) append_filter_line(input, item);
                        },
                    .decode =
                        [](std::string_view line, const Case& item, Result& out) {
                          decode_filter_line(line, item, out);
                          return true;
                        },
                    .framing = Framing::repeat_first,
                    .can_carry = fits_filter_line}};
}

}  // namespace reprdiff
