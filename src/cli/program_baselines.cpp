#include "cli/program_baselines.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "cli/baselines.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

bool is_program_gone(const std::string& file, const std::string& baseline_path) {
  return !std::filesystem::exists(real_path(baseline_path).parent_path() / file);
}

/// A mistyped command fails on every program, and must not become a gate that passes.
void require_some_output(const DiffReport& report, const std::string& subject) {
  const ProgramDiff* failed = nullptr;
  for (const ProgramDiff& program : report.programs) {
    if (program.subject_name != subject) continue;
    if (program.has_subject_output) return;
    if (program.verdict == Verdict::fail) failed = &program;
  }
  if (failed != nullptr) {
    throw Error("{} printed nothing for any program, so the baseline is left as it is; {}: {}",
                subject, failed->path,
                failed->remark.empty() ? summary_of(*failed) : failed->remark);
  }
}

/// A program whose result changes from run to run keeps the entry that it has.
void update_known_programs(std::vector<KnownProgram>& known, const std::string& baseline_path,
                           const std::string& subject, std::span<ProgramDiff> programs) {
  std::map<std::string, KnownProgram> entries;
  std::erase_if(known, [&](const KnownProgram& entry) {
    if (entry.subject != subject) return false;
    if (!is_program_gone(entry.file, baseline_path)) entries[entry.file] = entry;
    return true;
  });
  for (ProgramDiff& program : programs) {
    if (program.subject_name != subject) continue;
    const std::string file = path_seen_from_baseline(program.path, baseline_path);
    if (program.verdict == Verdict::pass || program.is_module) {
      entries.erase(file);
      program.known_pin.clear();
    } else if (!program.pin.empty()) {
      KnownProgram& entry = entries[file];
      if (entry.pin != program.pin)
        entry = {subject, file, entry.reason, summary_of(program), program.pin};
      program.known_pin = program.pin;
    }
  }
  for (const auto& [file, entry] : entries) known.push_back(entry);
}

}  // namespace

ProgramBaselines::ProgramBaselines(const Setup& setup, std::span<const Profile> profiles,
                                   bool will_update) {
  Baselines files(setup, will_update);
  for (const auto& [subject, scope] : profiles) {
    const Baseline* baseline = files.open(scope.baseline);
    if (baseline == nullptr) continue;
    SubjectBaseline& own = by_subject_[subject.name] = {scope.baseline};
    for (const KnownProgram& known : baseline->programs) {
      if (known.subject == subject.name) own.pins[known.file] = known.pin;
    }
  }
}

std::string ProgramBaselines::pin_of(const std::string& subject, const std::string& program) const {
  const auto baseline = by_subject_.find(subject);
  if (baseline == by_subject_.end()) return "";
  const auto& [path, pins] = baseline->second;
  const auto pin = pins.find(path_seen_from_baseline(program, path));
  return pin == pins.end() ? "" : pin->second;
}

void ProgramBaselines::report_on(DiffReport& report) const {
  for (const auto& [subject, baseline] : by_subject_) {
    for (const auto& [file, pin] : baseline.pins) {
      if (is_program_gone(file, baseline.path))
        report.context.stale.push_back(
            std::format("{} has {}, which is gone", baseline.path, file));
    }
  }
  if (!report.context.stale.empty() ||
      std::ranges::contains(report.programs, ProgramStanding::stale, &ProgramDiff::standing)) {
    report.context.notes.emplace_back("--update-baseline removes stale entries");
  }
}

void ProgramBaselines::update(DiffReport& report) const {
  throw_if_interrupted();  // the signal may have killed a subject too, which is no crash to accept
  for (const auto& [subject, baseline] : by_subject_) require_some_output(report, subject);
  for (const auto& [subject, baseline] : by_subject_) {
    const bool is_written = update_baseline_file(baseline.path, [&](Baseline& file) {
      update_known_programs(file.programs, baseline.path, subject, report.programs);
    });
    add_once(report.context.notes,
             is_written ? "wrote " + baseline.path : baseline.path + " is up to date");
  }
  if (std::ranges::any_of(report.programs, [](const ProgramDiff& program) {
        return program.verdict != Verdict::pass && program.pin.empty();
      })) {
    report.context.notes.emplace_back(
        "a result that changes from run to run cannot be accepted; leave it out with --exclude");
  }
}

}  // namespace reprdiff
