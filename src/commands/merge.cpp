#include "commands/merge.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "cases/json_file.hpp"
#include "dialects/registry.hpp"
#include "judge/find_bugs.hpp"
#include "report/json.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Paths may differ between machines; what the files hold may not.
std::multiset<std::string> hashes_in(const Provenance& provenance) {
  std::multiset<std::string> hashes;
  for (const auto& [path, hash] : provenance.files) hashes.insert(hash);
  return hashes;
}

bool has_same_targets(const SubjectReport& a, const SubjectReport& b) {
  return std::ranges::equal(a.tallies, b.tallies, [](const Tally& x, const Tally& y) {
    return x.surface == y.surface && x.type == y.type;
  });
}

void absorb(Report& whole, const Report& shard) {
  for (std::size_t at = 0; at < whole.subjects.size(); ++at) {
    SubjectReport& subject = whole.subjects[at];
    const SubjectReport& part = shard.subjects[at];
    for (std::size_t tally = 0; tally < part.tallies.size(); ++tally)
      subject.tallies[tally].merge(part.tallies[tally]);
    merge_bugs(subject.bugs, part.bugs);
    subject.provenance.probes.insert(part.provenance.probes.begin(), part.provenance.probes.end());
  }
  for (const std::string& line : shard.notes) add_once(whole.notes, line);
  for (const std::string& line : shard.not_tested) add_once(whole.not_tested, line);
  whole.seconds += shard.seconds;
}

}  // namespace

Report load_report(const std::string& path) {
  const std::string text = read_text_file(path);
  try {
    const Json json = parse_json(text);
    if (json.contains("definitions"))
      require_definitions(JsonNode::labelled("\"definitions\"", json["definitions"]));
    return report_from_json(json, select_surfaces(), [](const Surface& surface) -> const Rules& {
      return conversion_of(surface).rules;
    });
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
}

std::string sweep_mismatch(const Report& a, const Report& b) {
  if (a.sweep->generator != b.sweep->generator) return "generator";
  if (a.sweep->seed != b.sweep->seed) return "seed";
  if (a.sweep->count != b.sweep->count) return "count";
  if (a.sweep->shards != b.sweep->shards) return "number of shards";
  if (a.sweep->options != b.sweep->options) return "options or version of the generators";
  if (!std::ranges::equal(a.subjects, b.subjects, has_same_targets)) return "surfaces or types";
  const auto is_same_subject = [](const SubjectReport& x, const SubjectReport& y) {
    return x.provenance.compile == y.provenance.compile && x.provenance.run == y.provenance.run &&
           hashes_in(x.provenance) == hashes_in(y.provenance);
  };
  if (!std::ranges::equal(a.subjects, b.subjects, is_same_subject))
    return "subject (its command, or a file that it names)";
  const auto is_same_oracle = [](const auto& x, const auto& y) {
    return x.second.version == y.second.version;
  };
  return std::ranges::equal(a.oracles, b.oracles, is_same_oracle) ? "" : "oracle";
}

Report merge_reports(const std::vector<std::string>& paths) {
  Report whole;
  std::map<std::uint64_t, std::string> shard_paths;
  for (const std::string& path : paths) {
    const Report shard = load_report(path);
    if (!shard.sweep || shard.sweep->shard < 1 || shard.sweep->shard > shard.sweep->shards) {
      throw Error("{} is not the report of a sweep", path);
    }
    if (shard.is_partial)
      throw Error("{} is partial; run shard {} to its end", path, shard.sweep->shard);
    const bool is_first = shard_paths.empty();
    if (const std::string mismatch = is_first ? "" : sweep_mismatch(whole, shard);
        !mismatch.empty()) {
      throw Error("{} and {} are from different sweeps: they differ in {}", paths.front(), path,
                  mismatch);
    }
    if (const auto [earlier, is_new] = shard_paths.emplace(shard.sweep->shard, path); !is_new) {
      throw Error("shard {} is repeated: {} and {}", shard.sweep->shard, earlier->second, path);
    }
    if (is_first) {
      whole = shard;
    } else {
      absorb(whole, shard);
    }
  }
  std::vector<std::string> missing;
  for (std::uint64_t shard = 1; shard <= whole.sweep->shards && missing.size() < 20; ++shard) {
    if (!shard_paths.contains(shard)) missing.push_back(std::to_string(shard));
  }
  if (!missing.empty()) {
    throw Error("{} of {} missing: {}",
                format_count(whole.sweep->shards - shard_paths.size(), "shard"),
                whole.sweep->shards, join(missing, ", "));
  }
  whole.sweep->shard = whole.sweep->shards = 1;
  return whole;
}

}  // namespace reprdiff
