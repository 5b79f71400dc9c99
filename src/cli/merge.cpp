#include "commands/merge.hpp"

#include "cli/outputs.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"

namespace reprdiff {

Action define_merge(Options& options) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  const auto outputs = std::make_shared<Outputs>();
  options.positional("REPORT", *paths, "The JSON report of each shard", true);
  outputs->declare(options);
  const auto setup = std::make_shared<Setup>();
  setup->declare_definitions(options, false);
  options.examples({"reprdiff merge shard-*.json --json all.json"});
  return [paths, outputs, setup] {
    outputs->check_writable(name_files("the report", *paths));
    return outputs->publish(merge_reports(*paths));
  };
}

}  // namespace reprdiff
