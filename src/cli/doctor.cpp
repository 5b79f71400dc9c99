#include "cases/generator.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "compare/subject.hpp"
#include "dialects/registry.hpp"
#include "report/columns.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/hash.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// Puts one case to an oracle that was found, since being there is not working.
void try_oracle(Session& session, const Dialect& dialect) {
  const Surface& surface = dialect.conversions.front().surface;
  std::vector<Case> cases(1);
  CaseSequence(surface, surface.types.front(), mixed_generator, 1).draw(0, 0, cases.front());
  const Result answer = session.oracle().ask(cases).front();
  if (!answer.is_answer())
    throw Error("{} does not run probes: {}", session.oracle_of(dialect).description,
                describe_result(answer));
}

void add_subject_rows(Session& session, const Implementation& implementation,
                      const Selection& selection, TextRows& rows) {
  const Subject subject(session, implementation, selection);
  for (const auto& [surface, types] : selection.chosen) {
    for (const Type type : types) {
      const int routes = subject.answerers().has_routes() ? route_count(*surface) : 1;
      for (int route = 0; route < routes; ++route) {
        if (!has_route(*surface, type, route)) continue;
        const Target target{surface, type, static_cast<std::uint8_t>(route)};
        const Connection connection = subject.answerers().of(target).connection();
        const bool works = connection.absence.empty();
        rows.push_back({printable(implementation.name), works ? "ok" : "absent",
                        std::format("{}: {}", target.name(),
                                    works ? "transport " + connection.transport
                                          : printable(connection.absence))});
      }
    }
  }
}

ExitCode doctor(const Setup& setup) {
  Session session(setup.session_options());
  const Selection selection = setup.selection();
  TextRows rows;
  bool is_broken = false;
  for (const Dialect* dialect : dialects_in(selection)) {
    try {
      const Oracle& oracle = session.oracle_of(*dialect);
      if (!oracle.missing.empty()) {
        rows.push_back({dialect->name, "missing", printable(oracle.missing)});
        continue;
      }
      try_oracle(session, *dialect);
      rows.push_back({dialect->name, "ok", printable(oracle.description)});
      if (!oracle.file.empty()) {
        rows.push_back(
            {"", "",
             printable(oracle.file) + ", SHA-256 " + sha256_of_file(oracle.file).substr(0, 16)});
      }
    } catch (const Error& error) {
      rows.push_back({dialect->name, "broken", printable(error.what())});
      is_broken = true;
    }
  }
  for (const Implementation& implementation : setup.subjects())
    add_subject_rows(session, implementation, selection, rows);
  write_output(format_columns(rows));
  return is_broken ? ExitCode::no_verdict : ExitCode::pass;
}

}  // namespace

Action define_doctor(Options& options) {
  const auto setup = std::make_shared<Setup>();
  setup->declare_selection(options);
  setup->declare_subjects(options);
  setup->declare_oracles(options);
  setup->declare_keep(options);
  options.examples(
      {"reprdiff doctor",
       "reprdiff doctor python --run 'micropython {src}'     how values reach a subject"});
  return [setup] { return doctor(*setup); };
}

}  // namespace reprdiff
