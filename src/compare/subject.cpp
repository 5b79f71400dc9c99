#include "compare/subject.hpp"

#include <algorithm>
#include <set>

#include "dialects/registry.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

/// A subject that is the oracle is refused. One that only goes through it may be a wrapper with a
/// job of its own, so it gets a note.
std::optional<std::string> look_for_oracle(const Oracle& oracle, const Implementation& subject) {
  if (!oracle.missing.empty() || oracle.model || subject.is_library()) return std::nullopt;
  std::vector<Implementation> forms = oracle.aliases;
  forms.push_back(oracle.implementation);
  if (std::ranges::any_of(forms, std::bind_front(is_same_implementation, subject))) {
    throw Error("the subject is the oracle itself ({}), so a pass would prove nothing",
                oracle.description);
  }
  if (std::ranges::none_of(forms, std::bind_front(starts_program_of, subject))) return std::nullopt;
  return std::format(
      "the command of {} runs the oracle itself ({}), so this tests only what it adds to that",
      subject.name == "subject" ? "the subject" : subject.name, oracle.description);
}

/// Whether a filter could not tell from a line which of these types it is asked about.
bool are_confusable(const Selected& selected) {
  std::set<int> widths;
  for (const Type type : selected.types)
    widths.insert(selected.surface->input == Medium::bits ? format_of(type).width : 0);
  return widths.size() < selected.types.size();
}

/// A filter or a function has to know which surface and type it answers.
void require_clear_task(const Implementation& subject, const Selection& selection) {
  const std::string_view what = subject.is_library() ? "function" : "filter";
  const std::string_view how = subject.is_library() ? "put in its symbol" : "pass it";
  const std::string words = subject.describe_run();
  if (selection.chosen.size() > 1 && !words.contains("{surface}")) {
    throw Error("a {} answers one surface, such as {}; select one, or {} {{surface}}", what,
                selection.chosen.front().surface->name, how);
  }
  for (const Selected& selected : selection.chosen) {
    const bool has_probes = static_cast<bool>(conversion_of(*selected.surface).transports);
    if (!words.contains("{type}") &&
        (subject.is_library() ? selected.types.size() > 1
                              : !has_probes && are_confusable(selected))) {
      throw Error("{} has several types; say which the {} takes, as in --type {}, or {} {{type}}",
                  selected.surface->name, what, name_of(selected.types.front()), how);
    }
  }
}

HangPolicy hang_policy(Seconds timeout, const Policy& policy) {
  HangPolicy hangs{.timeout = timeout, .waits_for_all = policy.confirms == Policy::Confirm::all};
  if (!policy.is_known) return hangs;
  hangs.is_known = [is_known = policy.is_known](const Case& item) {
    return is_known({item, {.form = Result::Form::text}, {.form = Result::Form::hang}},
                    {Kind::hang});
  };
  return hangs;
}

}  // namespace

Subject::Subject(Session& session, const Implementation& implementation, const Selection& selection,
                 bool is_judged, const Policy& policy)
    : answerers_(
          implementation.name,
          [this](Target target) {
            return factories_.at(&dialect_of(*target.surface))
                .make(target, conversion_of(*target.surface).transports);
          },
          session.options().jobs, !implementation.is_filter) {
  if (implementation.is_filter) require_clear_task(implementation, selection);
  const SessionOptions& options = session.options();
  for (const Dialect* dialect : dialects_in(selection)) {
    Implementation adapted = implementation;
    adapted.memory_limit = options.memory_limit;
    const bool runs_probes = !adapted.is_filter && !adapted.model;
    if (runs_probes && dialect->adapt_subject) {
      dialect->adapt_subject(adapted);
    } else if (runs_probes && !adapted.takes_source()) {
      throw Error(
          "the command needs {{src}} where the probe's source file goes, as in --run '{} {{src}}'; "
          "for a program that reads one case a line, use --filter",
          adapted.run.front());
    }
    factories_.try_emplace(dialect, adapted, hang_policy(options.timeout, policy),
                           options.keep_folder);
    if (!is_judged || adapted.model) continue;
    if (const auto note = look_for_oracle(session.oracle_of(*dialect), adapted))
      notes_.push_back(*note);
  }
}

const Implementation& Subject::implementation_for(const Dialect& dialect) const {
  return factories_.at(&dialect).implementation();
}

Provenance Subject::provenance() const {
  return provenance_of(factories_.rbegin()->second.implementation(), answerers_.connections());
}

void Subject::report_on(std::vector<Tally> tallies, Report& report) const {
  report.subjects.push_back({provenance(), std::move(tallies)});
  for (const std::string& note : notes_) add_once(report.notes, note);
  for (const auto& [target, connection] : answerers_.connections()) {
    for (const std::string& line : connection.limits) add_once(report.not_tested, line);
  }
}

}  // namespace reprdiff
