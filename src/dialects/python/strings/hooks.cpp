#include <algorithm>
#include <format>
#include <utility>

#include "dialects/python/strings/arguments.hpp"
#include "dialects/python/strings/causes.hpp"
#include "dialects/python/strings/models.hpp"
#include "dialects/python/surfaces.hpp"
#include "dialects/python/text/tables.hpp"
#include "judge/strings/loop.hpp"
#include "judge/strings/routes.hpp"
#include "judge/strings/samples.hpp"
#include "manifest/literals.hpp"

namespace reprdiff::python {
namespace strings {
namespace {

struct Operation {
  std::string_view name;
  StringModel model;
  StringArguments arguments;
  std::vector<Args> rarer;  ///< for the built-in table only
};

std::vector<Operation> operations() {
  return {{"len", model_len},
          {"index", model_index, index_arguments()},
          {"slice", model_slice, slice_arguments()},
          {"reverse", model_reverse},
          {"iter", model_iter},
          {"loop", model_loop, loop_arguments()},
          {"find", model_find, search_arguments(), rarer_search_arguments()},
          {"rfind", model_rfind, search_arguments(), rarer_search_arguments()},
          {"indexof", model_indexof, search_arguments(), rarer_search_arguments()},
          {"rindexof", model_rindexof, search_arguments(), rarer_search_arguments()},
          {"findslice", model_findslice, part_arguments()},
          {"ord", model_ord, character_arguments()},
          {"chr", model_chr, code_point_arguments()},
          {"ljust", model_ljust, justify_arguments()},
          {"rjust", model_rjust, justify_arguments()},
          {"center", model_center, justify_arguments()},
          {"zfill", model_zfill, width_arguments()},
          {"percent", model_percent, percent_arguments(), {{"%c"}, {"%3c"}}},
          {"format", model_format, format_arguments(), {{"s"}, {"4.2s"}, {"*>6.0s"}}},
          {"contains", model_contains, needle_arguments()},
          {"count", model_count, part_test_arguments(), rarer_search_arguments()},
          {"split", model_split, needle_arguments()},
          {"partition", model_partition, needle_arguments()},
          {"join", model_join, pair_arguments()},
          {"replace", model_replace, pair_arguments()},
          {"equal", model_equal, needle_arguments()},
          {"concat", model_concat, needle_arguments()},
          {"startswith", model_startswith, part_test_arguments(), rarer_search_arguments()},
          {"endswith", model_endswith, part_test_arguments(), rarer_search_arguments()}};
}

/// Whether a position is negative or past the end, or a slice runs backward.
bool has_outer_position(const Case& item) {
  return std::ranges::any_of(item.args, [&](const Arg& arg) {
    const auto* position = std::get_if<std::int64_t>(&arg);
    return position != nullptr &&
           (*position < 0 || *position > count_units(item.text, Unit::code_point));
  });
}

/// The text as two parts, of which the second is empty unless the route joins them.
std::pair<std::string_view, std::string_view> halves_of(const Case& item) {
  const std::string_view text = item.text;
  const std::size_t cut = is_on_route(item, "built") ? middle_of(text) : text.size();
  return {text.substr(0, cut), text.substr(cut)};
}

std::optional<std::string> half_as_literal(const Case& item, std::string_view name) {
  if (!is_on_route(item, "built") || (name != "x.literal" && name != "tail")) return std::nullopt;
  const auto [head, tail] = halves_of(item);
  return manifest::text_literal(name == "tail" ? tail : head, "utf8");
}

bool append_two_lines(std::pair<std::string_view, std::string_view> lines, std::string& out) {
  const std::size_t start = out.size();
  out.append(lines.first).append(lines.second);
  const bool fits = out.find_first_of("\0\n\r", start, 3) == std::string::npos;
  out.insert(start + lines.first.size(), 1, '\n');
  return fits;
}

SurfaceHooks hooks_for(const Operation& operation) {
  const StringSemantics semantics{
      .model = operation.model,
      .native_unit = [](Type) { return Unit::code_point; },
      .bounds_error = index_error,
      .tests_bounds = operation.arguments.are_positions ? has_outer_position : nullptr,
      .indexes_by_find = operation.model == model_findslice};
  const auto complete = [semantics, arguments = operation.arguments,
                         rarer = operation.rarer](Conversion& conversion) {
    conversion.rules = unit_rules(semantics);
    conversion.rules.causes.append_range(leftover_byte_causes(semantics.model));
    Surface& surface = conversion.surface;
    surface.check = [arguments](const Case& item) { return fault_in_strings(item, arguments); };
    surface.table_args = arguments.listed;
    surface.case_rules = {crossed_text_rule(table_strings, rarer)};
    surface.draw_args = arguments.draw;
    surface.generators = string_generators();
  };
  const auto fits_route = [](const Case& item) {
    return !is_on_route(item, "character") || count_units(item.text, Unit::code_point) == 1;
  };
  return {.reference = string_reference(semantics),
          .complete = complete,
          .fits_route = fits_route,
          .variable = half_as_literal};
}

}  // namespace
}  // namespace strings

void add_string_hooks(Hooks& hooks) {
  for (const strings::Operation& operation : strings::operations())
    hooks.surfaces[std::format("str.{}", operation.name)] = strings::hooks_for(operation);
  hooks.encodings["halves"] = [](const Case& item, std::size_t, std::string& out) {
    return strings::append_two_lines(strings::halves_of(item), out);
  };
  // The echo compares this character with the same literal, to show how input is decoded.
  hooks.encodings["witnessed"] = [](const Case& item, std::size_t, std::string& out) {
    return strings::append_two_lines({item.text, "é"}, out);
  };
}

}  // namespace reprdiff::python
