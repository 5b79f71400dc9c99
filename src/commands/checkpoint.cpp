#include "commands/checkpoint.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "commands/merge.hpp"
#include "report/json.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/paths.hpp"

namespace reprdiff {

// A checkpoint is a partial report with one more key, so it opens wherever a report does.
void save_checkpoint(const std::string& path, Report sweep, const SweepState& state) {
  sweep.subjects.front().tallies = state.tallies;
  sweep.is_partial = true;
  Json json = report_to_json(sweep);
  json["checkpoint"] = {{"done", state.done}};
  replace_file(real_path(path), format_json(json) + "\n");
}

SweepState load_checkpoint(const std::string& path, const Report& sweep) {
  if (!std::filesystem::exists(path)) return {};
  Report saved = load_report(path);
  const Json done =
      parse_json(read_text_file(path)).value(Json::json_pointer("/checkpoint/done"), Json());
  if (!saved.sweep || !done.is_number_unsigned())
    throw Error("{} is a report, not a checkpoint", path);
  // A later release draws other cases for some numbers, which serve as well for the rest.
  const auto [stored, current] = std::tie(saved.sweep->options, sweep.sweep->options);
  stored.replace(0, stored.find(';'), current.substr(0, current.find(';')));
  const std::string mismatch =
      saved.sweep->shard != sweep.sweep->shard ? "shard" : sweep_mismatch(saved, sweep);
  if (!mismatch.empty()) {
    throw Error("{} is the checkpoint of a sweep with another {}; remove it, or name another file",
                path, mismatch);
  }
  return {done, std::move(saved.subjects.front().tallies)};
}

}  // namespace reprdiff
