#include "cli/examples.hpp"

#include <filesystem>

#include "util/error.hpp"
#include "util/files.hpp"

namespace reprdiff {

void Examples::declare(Options& options) {
  options.group("Reports");
  options.option("--repro", "DIR", repro_folder_,
                 "Write a failing program and its expected output for each bug");
  options.flag("--no-shrink", skips_shrinking_, "Show examples as they were found");
}

FollowUp Examples::prepare(bool has_subject) const {
  if (!repro_folder_.empty()) {
    if (!has_subject) throw Error("--repro is for a subject; give one with --run or --compile");
    std::error_code error;
    std::filesystem::create_directories(repro_folder_, error);
    if (error) throw Error("cannot create {}: {}", repro_folder_, error.message());
    require_writable(std::filesystem::path(repro_folder_) / "repro.expected");
  }
  return {!skips_shrinking_, repro_folder_};
}

}  // namespace reprdiff
