#include "answer/filter.hpp"

#include <algorithm>

#include "cases/surface.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

bool fits_one_field(std::string_view text) {
  return std::ranges::none_of(text,
                              [](char c) { return c == '\t' || c == '\n' || c == '\r' || c == 0; });
}

/// The types that a surface's answer in `digits` may have, the case's own first.
std::optional<Type> type_of_answer(std::string_view digits, const Case& item) {
  const auto fits = [&](Type type) {
    return is_number(type) && parse_bits(format_of(type), digits);
  };
  if (fits(item.type)) return item.type;
  const auto other = std::ranges::find_if(item.surface->result_types, fits);
  if (other == item.surface->result_types.end()) return std::nullopt;
  return *other;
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
  if (item.surface->input == Medium::text) {
    item.text = fields.front();
  } else if (const std::optional<Bits> bits = parse_bits(item.format(), trim(fields.front()))) {
    item.bits = *bits;
  } else {
    throw Error("expected {} hex digits, the bits of an {}", item.format().width / 4,
                name_of(item.type));
  }
  item.args.clear();
  if (fields.size() > max_fields || !read_args(std::span(fields).subspan(1), item)) {
    throw Error("not a case of {}: {}", item.surface->name,
                fault_in(item).empty() ? "too many fields" : fault_in(item));
  }
}

bool fits_filter_line(const Case& item) {
  return fits_one_field(item.text) && std::ranges::all_of(item.args, [](const Arg& arg) {
           const auto* text = std::get_if<std::string>(&arg);
           return text == nullptr || fits_one_field(*text);
         });
}

void append_filter_line(std::string& out, const Case& item) {
  if (item.surface->input == Medium::bits) {
    append_bits(out, item.format(), item.bits);
  } else {
    out += item.text;
  }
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
  if (item.surface->output == Medium::bits) {
    std::string_view rest = line;
    consume_ignoring_case(rest, "0x");
    const std::string_view digits = rest.substr(0, rest.find_first_of(" \t"));
    if (const std::optional<Type> type = type_of_answer(digits, item)) {
      return out.set_bits(*type, *parse_bits(format_of(*type), digits),
                          trim(rest.substr(digits.size())));
    }
  }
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
