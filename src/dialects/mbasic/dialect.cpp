#include "dialects/dialect.hpp"

#include "dialects/mbasic/oracle.hpp"
#include "dialects/mbasic/print.hpp"
#include "dialects/mbasic/programs.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/repros.hpp"
#include "dialects/mbasic/rules.hpp"
#include "dialects/mbasic/transports.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

Conversion make_conversion(SurfaceId id) {
  return {make_surface(id), rules(id),
          [id](const Implementation& implementation, Type type, int) {
            return transports(id, implementation, type);
          },
          [id](const Case& item, const Result& expected) { return repros(id, item, expected); }};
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
  Dialect dialect{.name = "mbasic", .oracle_name = "MBASIC"};
  for (const SurfaceId id : all_surfaces) {
    dialect.conversions.push_back(make_conversion(id));
  }
  dialect.settings = oracle_settings();
  dialect.find_oracle = find_oracle;
  dialect.adapt_subject = [](Implementation&) {};  // without {src}, the program is typed in
  dialect.extensions = {".bas"};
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
