#include <algorithm>
#include <format>
#include <span>
#include <utility>

#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/source.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// The templates put this line before each prelude.
constexpr std::string_view before_prelude = "// The prelude\n";

/// Removes `uses A, B;` from the front of a prelude, and returns its units.
std::vector<std::string> consume_units(std::string_view& prelude) {
  std::string_view rest =
      prelude.substr(std::min(prelude.find_first_not_of(" \t\r\n"), prelude.size()));
  const bool has_clause = consume_ignoring_case(rest, "uses") && rest.contains(';') &&
                          std::string_view(" \t\r\n").contains(rest.front());
  if (!has_clause) return {};
  std::vector<std::string> units;
  for (const std::string_view unit : split(rest.substr(0, rest.find(';')), ','))
    units.emplace_back(trim(unit));
  prelude = rest.substr(rest.find(';') + 1);
  return units;
}

/// A program has one `uses` clause, and names no unit twice. So the clauses of the preludes are
/// joined with the template's, which ends where the first prelude starts.
void join_uses_clauses(std::string& program) {
  std::vector<std::string> units = {"SysUtils"};
  const std::size_t first = program.find(before_prelude);
  for (std::size_t at = first; at != std::string::npos; at = program.find(before_prelude, at)) {
    at += before_prelude.size();
    std::string_view rest = std::string_view(program).substr(at);
    for (std::string& unit : consume_units(rest)) {
      const auto is_same = [&](const std::string& other) {
        return equal_ignoring_case(unit, other);
      };
      if (std::ranges::none_of(units, is_same)) units.push_back(std::move(unit));
    }
    program.erase(at, program.size() - at - rest.size());
  }
  if (units.size() == 1) return;
  const bool has_math = std::ranges::any_of(
      units, [](const std::string& unit) { return equal_ignoring_case(unit, "Math"); });
  const std::size_t clause = program.find('\n', program.find("{$mode")) + 1;
  program.replace(
      clause, first - clause,
      std::format("uses {}{};\n", has_math ? "" : "{$ifdef FPC}Math, {$endif}", join(units, ", ")));
}

void adapt_expression_probe(Probe& probe, Type, int) {
  probe.files = [make_files = std::move(probe.files)](std::span<const Case> cases) {
    std::vector<SourceFile> files = make_files(cases);
    join_uses_clauses(files.front().content);
    return files;
  };
}

void complete_expression(Conversion& conversion) {
  conversion.repros = [make_repros = std::move(conversion.repros)](const Case& item,
                                                                   const Result& expected) {
    std::vector<Repro> repros = make_repros(item, expected);
    for (Repro& repro : repros) join_uses_clauses(repro.program.content);
    return repros;
  };
}

}  // namespace

void add_expression_hooks(Hooks& hooks) {
  hooks.own_surfaces = {.complete = complete_expression,
                        .variable = real_variable,
                        .amend = notice_late_error,
                        .adapt_probe = adapt_expression_probe};
}

}  // namespace reprdiff::fpc
