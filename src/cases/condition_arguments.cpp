#include "cases/condition_arguments.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>

#include "cases/surface.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_named_arguments = 4;

/// What the arguments of some operations are usually called.
struct UsualNames {
  std::string_view operations;  ///< last words of surfaces' names, between spaces
  std::array<std::string_view, 3> names;
};

constexpr auto usual_names = std::to_array<UsualNames>({
    {" write writeln str ", {"width", "decimals"}},
    {" floattostrf ", {"conversion", "precision", "decimals"}},
    {" tofixed toprecision toexponential ", {"precision"}},
    {" round fixed scientific ", {"decimals"}},
    {" using formatfloat ", {"picture"}},
    {" format fstring ", {"format-spec"}},
    {" radix tostring parse parseint int strtol strtoll strtoul strtoull tonumber ", {"base"}},
    {" ljust rjust center zfill padstart padend ", {"width", "fill"}},
    {" inttohex ", {"width"}},
    {" index slice copy at charat charcodeat codepointat substring ", {"index"}},
    {" arith ", {"operation", "", "target"}},
});

std::string_view name_of_argument(const Case& item, std::size_t at) {
  const Surface& surface = *item.surface;
  if (!surface.argument_names.empty())
    return at < surface.argument_names.size() ? std::string_view(surface.argument_names[at]) : "";
  const auto* text = std::get_if<std::string>(&item.args[at]);
  const std::string word = " " + surface.name.substr(surface.name.rfind('.') + 1) + " ";
  const auto* usual = std::ranges::find_if(
      usual_names, [&](const UsualNames& entry) { return entry.operations.contains(word); });
  const std::string_view name =
      usual != usual_names.end() && at < usual->names.size() ? usual->names.at(at) : "";
  // Pascal's and Lua's `format` take what printf takes. In Python's, % is a fill or comes last.
  const std::size_t percent = text == nullptr ? std::string::npos : text->find('%');
  const bool is_printf = percent != std::string::npos && percent + 1 < text->size() &&
                         !std::string_view("<>=^").contains((*text)[percent + 1]);
  return is_printf && (name.empty() || name == "format-spec") ? "printf" : name;
}

void consume_flags(std::string_view& text, std::string_view characters, std::string& flags) {
  for (; !text.empty() && characters.contains(text.front()); text.remove_prefix(1))
    flags += text.front();
}

void consume_width(std::string_view& text, CaseFields& out) {
  if (const std::optional<int> width = consume_count(text))
    out[CaseField::width] = field_number(*width);
}

void consume_precision(std::string_view& text, CaseFields& out) {
  if (consume(text, ".")) out[CaseField::precision] = field_number(consume_count(text).value_or(0));
}

void read_printf_fields(std::string_view text, CaseFields& out) {
  do {
    text.remove_prefix(std::min(text.find('%'), text.size()));
  } while (consume(text, "%%"));
  if (!consume(text, "%")) return;
  if (std::string_view rest = text; consume_digits(rest), consume(rest, ":")) text = rest;
  std::string flags;
  consume_flags(text, "-+ #0'*", flags);
  consume_width(text, out);
  consume_precision(text, out);
  consume_flags(text, "*", flags);
  std::string size;
  consume_flags(text, "hlLjzt", size);
  out[CaseField::flags] = as_flags(flags);
  if (!size.empty()) out[CaseField::size] = size;
  if (!text.empty()) out[CaseField::conversion] = std::string(1, text.front());
}

void read_format_spec_fields(std::string_view text, CaseFields& out) {
  const auto starts_with_align = [](std::string_view rest) {
    return !rest.empty() && std::string_view("<>=^").contains(rest.front());
  };
  if (std::string_view rest = text;
      !rest.empty() && (consume_code_point(rest), true) && starts_with_align(rest)) {
    out[CaseField::fill] = std::string(text.substr(0, text.size() - rest.size()));
    text = rest;
  }
  if (starts_with_align(text)) {
    out[CaseField::align] = std::string(1, text.front());
    text.remove_prefix(1);
  }
  std::string flags;
  consume_flags(text, "+- z#0", flags);
  consume_width(text, out);
  consume_flags(text, ",_", flags);
  consume_precision(text, out);
  consume_flags(text, ",_", flags);
  out[CaseField::flags] = as_flags(flags);
  out[CaseField::conversion] = std::string(text);
}

void read_picture_fields(std::string_view text, CaseFields& out) {
  const std::string_view number = text.substr(0, text.find_first_of(";eE^"));
  const auto places = [](std::string_view part) {
    return field_number(std::ranges::count_if(part, [](char c) { return c == '#' || c == '0'; }));
  };
  const std::size_t point = number.find('.');
  out[CaseField::width] = places(number.substr(0, point));
  if (point != std::string_view::npos) out[CaseField::decimals] = places(number.substr(point));
  std::string flags(text);
  std::erase(flags, '.');
  out[CaseField::flags] = as_flags(flags);
}

struct ArgumentGrammar {
  std::string_view name;
  void (*read)(std::string_view, CaseFields&);
};

constexpr auto argument_grammars =
    std::to_array<ArgumentGrammar>({{"printf", read_printf_fields},
                                    {"format-spec", read_format_spec_fields},
                                    {"picture", read_picture_fields}});

const ArgumentGrammar* grammar_named(std::string_view name) {
  const auto* found = std::ranges::find(argument_grammars, name, &ArgumentGrammar::name);
  return found == argument_grammars.end() ? nullptr : found;
}

std::optional<CaseField> argument_field_named(std::string_view name) {
  const auto* found = std::ranges::find(case_field_names, name);
  const auto field = static_cast<CaseField>(found - case_field_names.begin());
  if (found == case_field_names.end() || source_of(field) != FieldSource::arguments)
    return std::nullopt;
  return field;
}

}  // namespace

void read_argument_fields(const Case& item, CaseFields& out) {
  for (std::size_t at = 0; at < std::min(item.args.size(), most_named_arguments); ++at) {
    const auto* text = std::get_if<std::string>(&item.args[at]);
    FieldValue& value = out.values.at(std::to_underlying(CaseField::arg1) + at);
    if (text != nullptr) value = *text;
    if (const auto* integer = std::get_if<std::int64_t>(&item.args[at]))
      value = field_number(*integer);
    const std::string_view name = name_of_argument(item, at);
    if (const ArgumentGrammar* grammar = grammar_named(name); grammar && text != nullptr)
      grammar->read(*text, out);
    if (const std::optional<CaseField> field = argument_field_named(name)) out[*field] = value;
  }
}

bool is_argument_name(std::string_view name) {
  return name.empty() || grammar_named(name) != nullptr || argument_field_named(name);
}

}  // namespace reprdiff
