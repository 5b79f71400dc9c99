#include "dialects/python/strings/conversions.hpp"

#include <algorithm>
#include <format>

#include "cases/case_line.hpp"
#include "dialects/python/strings/causes.hpp"
#include "dialects/python/strings/models.hpp"
#include "dialects/python/strings/programs.hpp"
#include "dialects/python/strings/transports.hpp"
#include "judge/strings/loop.hpp"
#include "judge/strings/samples.hpp"
#include "util/text.hpp"

namespace reprdiff::python::strings {
namespace {

/// "[string], [string, integer]".
std::string describe_shapes(const Operation& operation) {
  std::vector<std::string> shapes;
  shapes.reserve(operation.forms.size());
  for (const Form& form : operation.forms) shapes.push_back(describe_shape(form.shape));
  return join(shapes, " or ");
}

std::string summary_of(const Operation& operation) {
  std::string call =
      fill_in(std::string(operation.prelude).append(operation.forms.front().expression),
              {{"\n", "; "}, {"{s}", "s"}, {"{0}", "a"}, {"{1}", "b"}});
  if (call == "s") return "for piece in s";
  if (operation.yield == Yield::string_to_loop_over) return std::string(loop_summary);
  if (operation.arguments.listed.empty()) return call;
  const auto& listed = operation.arguments.listed;
  return std::format("{}; args {}", call, format_args(listed.front()));
}

std::string fault_in_case(const Operation& operation, const Case& item) {
  if (operation.form_for(item) == nullptr)
    return std::format("\"args\" must be {}", describe_shapes(operation));
  return fault_in_strings(item, operation.arguments);
}

/// Whether a position is negative or past the end, or a slice runs backward.
bool has_outer_position(const Case& item) {
  return std::ranges::any_of(item.args, [&](const Arg& arg) {
    const auto* position = std::get_if<std::int64_t>(&arg);
    return position != nullptr &&
           (*position < 0 || *position > count_units(item.text, Unit::code_point));
  });
}

Conversion conversion_for(const Family& family, const Operation& operation) {
  const StringSemantics semantics{
      .model = operation.model,
      .native_unit = [](Type) { return Unit::code_point; },
      .bounds_error = index_error,
      .tests_bounds = operation.arguments.are_positions ? has_outer_position : nullptr,
      .indexes_by_find = operation.model == model_findslice};
  Rules rules = unit_rules(semantics);
  std::ranges::move(leftover_byte_causes(operation), std::back_inserter(rules.causes));
  return {.surface = {.name = std::format("python.str.{}", operation.name),
                      .summary = summary_of(operation),
                      .types = {Type::str},
                      .input = Medium::text,
                      .routes = operation.has_routes() ? string_route_names()
                                                       : std::vector<std::string>(),
                      .reference = string_reference(semantics),
                      .check = std::bind_front(fault_in_case, std::cref(operation)),
                      .tables = {std::string(string_table), "tables/python/strings.jsonl"},
                      .table_args = operation.arguments.listed,
                      .draw_args = operation.arguments.draw,
                      .generators = string_generators()},
          .rules = std::move(rules),
          .transports = string_wiring(family, operation),
          .repros = std::bind_front(string_repros, std::cref(operation))};
}

}  // namespace

std::vector<Conversion> conversions() {
  std::vector<Conversion> all;
  for (const Family& family : families()) {
    for (const Operation& operation : family) all.push_back(conversion_for(family, operation));
  }
  return all;
}

}  // namespace reprdiff::python::strings
