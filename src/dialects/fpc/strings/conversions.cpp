#include "dialects/fpc/conversions.hpp"

#include <format>

#include "cases/case_line.hpp"
#include "dialects/fpc/strings/models.hpp"
#include "dialects/fpc/strings/repros.hpp"
#include "dialects/fpc/strings/source.hpp"
#include "dialects/fpc/strings/transports.hpp"
#include "judge/strings/loop.hpp"
#include "judge/strings/routes.hpp"
#include "judge/strings/samples.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

/// Whether the text is what some UTF-16 units come to, lone surrogates included.
bool is_utf16(std::string_view text) {
  std::string again;
  append_units(again, units_of(text, Unit::utf16), Unit::utf16);
  return again == text;
}

std::string fault_in_case(const Operation& operation, const Case& item) {
  if (!has_args(item, operation.shape))
    return std::format("\"args\" must be {}", describe_shape(operation.shape));
  if (operation.input == Input::surrogates && !is_utf16(item.text))
    return "the text must be UTF-8, in which a lone surrogate may have three bytes";
  return fault_in_strings(
      item, operation.arguments,
      operation.input == Input::any_bytes || operation.input == Input::surrogates);
}

/// Lead bytes of every length, each with any number of continuation bytes.
void draw_malformed(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  for (int left = random.between(1, 3); left > 0; --left) {
    append_run(random, item.text, "l\x80\xC0\xC1\xC2\xDF\xE0\xE6\xED\xEF\xF0\xF4\xF5\xF8\xFC\xFF",
               1);
    append_run(random, item.text, "\x80\x8F\x90\x9F\xA0\xBE\xBF",
               random.between(0, random.one_in(8) ? 8 : 3));
  }
}

void draw_surrogates(std::uint64_t, Random& random, Case& item) {
  Units units;
  for (int left = random.between(1, 5); left > 0; --left)
    units += random.pick<char32_t>({U'l', U'é', 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xFFFF});
  item.text.clear();
  append_units(item.text, units, Unit::utf16);
}

std::vector<Generator> generators_for(Input input) {
  std::vector<Generator> generators = string_generators();
  if (input == Input::any_bytes) generators.push_back({"malformed", draw_malformed});
  if (input == Input::surrogates) generators.push_back({"surrogates", draw_surrogates});
  return generators;
}

/// Whether Copy has to clamp its index or its count.
bool reaches_outside(const Case& item) {
  const std::int64_t start =
      std::int64_t{item.integer_arg(0)} - string_type(item.type).first_index();
  return start < 0 || item.integer_arg(1) < 0 ||
         start + item.integer_arg(1) > std::ssize(elements_of(item.text, item.type));
}

std::string summary_of(const Operation& operation) {
  if (operation.model == model_loop) return std::string(loop_summary);
  const std::string call = operation.input == Input::none
                               ? "SizeOf and Ord of UCS4Char(a)"
                               : expression_of(operation, string_type(operation.types.front()), {});
  const std::vector<Args>& listed = operation.arguments.listed;
  return listed.empty() ? call : std::format("{}; args {}", call, format_args(listed.front()));
}

Conversion conversion_for(const Operation& operation) {
  const StringSemantics semantics{
      .model = operation.model,
      .native_unit =
          [unit = operation.unit](Type type) { return unit.value_or(string_type(type).unit); },
      .bounds_error = range_error,
      .tests_bounds = operation.arguments.are_positions ? reaches_outside : nullptr,
      .indexes_by_find = operation.model == model_poscopy};
  return {.surface = {.name = std::format("fpc.string.{}", operation.name),
                      .summary = summary_of(operation),
                      .types = operation.types,
                      .input = Medium::text,
                      .routes = operation.input == Input::routed ? string_route_names()
                                                                 : std::vector<std::string>(),
                      .reference = string_reference(semantics),
                      .check = std::bind_front(fault_in_case, std::cref(operation)),
                      .tables = {std::string(string_table), "tables/fpc/strings.txt",
                                 "tables/fpc/strings.jsonl"},
                      .table_args = operation.arguments.listed,
                      .draw_args = operation.arguments.draw,
                      .generators = generators_for(operation.input)},
          .rules = unit_rules(semantics),
          .transports = string_wiring(operation),
          .repros = std::bind_front(string_repros, std::cref(operation))};
}

}  // namespace

std::vector<Conversion> conversions() {
  std::vector<Conversion> all;
  std::ranges::transform(operations(), std::back_inserter(all), conversion_for);
  return all;
}

}  // namespace reprdiff::fpc::strings
