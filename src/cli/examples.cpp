#include "cli/examples.hpp"

#include <filesystem>

#include "commands/repro.hpp"
#include "compare/shrink.hpp"
#include "util/error.hpp"
#include "util/files.hpp"

namespace reprdiff {

void Examples::declare(Options& options) {
  options.group("Reports");
  options.option("--repro", "DIR", repro_folder_,
                 "Write a failing program and its expected output for each finding");
  options.flag("--no-shrink", skips_shrinking_, "Show examples as found, and ask nothing more");
}

void Examples::prepare(bool has_subject) const {
  if (repro_folder_.empty()) return;
  if (!has_subject) throw Error("--repro is for a subject; give one with --run or --compile");
  std::error_code error;
  std::filesystem::create_directories(repro_folder_, error);
  if (error) throw Error("cannot create {}: {}", repro_folder_, error.message());
  require_writable(std::filesystem::path(repro_folder_) / "repro.expected");
}

void Examples::work_out(Session& session, const Subject& subject, const Policy& policy,
                        bool is_only_subject, Report& report) const {
  SubjectReport& results = report.subjects.back();
  if (!skips_shrinking_) shrink_examples(session, subject.party(), policy, results.tallies);
  if (repro_folder_.empty()) return;
  const std::string prefix = is_only_subject ? "" : subject.party().name() + "_";
  for (const std::string& note : write_repros(session, subject, results, repro_folder_, prefix))
    add_once(report.notes, note);
}

}  // namespace reprdiff
