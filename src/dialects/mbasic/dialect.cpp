#include "dialects/dialect.hpp"

#include <map>
#include <utility>

#include "dialects/mbasic/oracle.hpp"
#include "dialects/mbasic/print.hpp"
#include "dialects/mbasic/programs.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/references.hpp"
#include "dialects/mbasic/repros.hpp"
#include "dialects/mbasic/rules.hpp"
#include "dialects/mbasic/surfaces.hpp"
#include "dialects/mbasic/transports.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// Gives a surface of the manifest, or one of the user's, its probes and repros.
void wire(Conversion& conversion, const VariableOf& variable) {
  Surface& surface = conversion.surface;
  std::map<std::pair<Type, int>, Routine> routines;
  for (const Type type : surface.types) {
    for (int route = 0; route < route_count(surface); ++route)
      routines[{type, route}] = routine_for(surface, type, route, variable);
  }
  conversion.transports = [routines](const Implementation& implementation, Type type, int route) {
    return transports(routines.at({type, route}), implementation);
  };
  conversion.repros = [routines](const Case& item, const Result& expected) {
    return repros(routines.at({item.type, item.route}), item, expected);
  };
  if (surface.input == Medium::text && !surface.check) surface.check = check_text;
  if (surface.output == Medium::bits && !surface.reference) conversion.rules = function_rules();
  // A clone's single may hold more than MBASIC's.
  if (surface.output == Medium::bits && surface.result_types.empty())
    surface.result_types = {Type::mbf64};
  if (surface.name == "mbasic.items") {
    surface.reference = [routines](const Case& item, Version, Result& out) {
      model_statement(routines.at({item.type, item.route}).repro, item, out);
    };
  }
}

/// What MBASIC makes of the value as typed, which is often not the nearest one.
std::vector<Explanation> explain(std::string_view text, Type type) {
  const auto [value, error, rest] = read_literal(text);
  if (type != Type::mbf32 && type != Type::mbf64) return {};
  if (text.empty() || text.size() > max_text_length || !error.empty() || !rest.empty()) return {};
  std::string printed;
  append_str(printed, value);
  return {{"MBASIC constant", std::string(value.is_double ? "double " : "single ") +
                                  format_bits(format_of(value.type()), to_bits(value)) +
                                  ", which prints " + std::string(trim(printed))}};
}

}  // namespace

std::vector<Dialect> dialects() {
  Hooks hooks = surface_hooks();
  hooks.complete_each = wire;
  hooks.find_oracle = find_oracle;
  Dialect dialect = make_dialect(built_in_manifest("mbasic"), std::move(hooks));
  dialect.settings = oracle_settings();
  dialect.adapt_subject = [](Implementation&) {};  // without {src}, the program is typed in
  dialect.prepare_program = prepare_program;
  dialect.program_output = [](const Implementation&, const std::string& output) {
    return program_output(output);
  };
  dialect.reached_end = reached_end;
  dialect.program_input = closing_commands();
  dialect.explain = explain;
  return {dialect};
}

}  // namespace reprdiff::mbasic
