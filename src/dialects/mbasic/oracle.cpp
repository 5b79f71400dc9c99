#include "dialects/mbasic/oracle.hpp"

#include <filesystem>

#include "util/error.hpp"
#include "util/hash.hpp"

namespace reprdiff::mbasic {
namespace {

constexpr std::string_view hash_of_5_21 =
    "29d957fc6899c24f6296a1662a27eca545d85ee3f7d70d2794c9d045d92ff157";
constexpr std::string_view where_to_get_it =
    "the GitHub repository avwohl/mbasic has it as com/mbasic.com";

/// It will run in the probe's folder, so a relative path is resolved here.
Command external_emulator(const std::string& setting) {
  Command command = parse_command(setting);
  const std::optional<std::string> program = find_program(command.front());
  if (!program) throw Error("cannot find the CP/M emulator '{}'", command.front());
  command.front() = std::filesystem::absolute(*program);
  return command;
}

Implementation under(Command emulator, const std::string& binary) {
  emulator.push_back(binary);
  emulator.emplace_back("{src}");
  return {.name = "MBASIC",
          .run = std::move(emulator),
          .is_oracle = true,
          .runs_in_probe_folder = true,
          .environment = {"*"}};
}

}  // namespace

std::vector<OracleSetting> oracle_settings() {
  return {{"mbasic", "Your copy of mbasic.com, version 5.21"},
          {"cpm", "A CP/M emulator to run mbasic.com with, instead of the bundled one", false}};
}

Oracle find_oracle(const OracleSettings& settings) {
  const auto path = settings.find("mbasic");
  if (path == settings.end()) {
    return {.missing = std::format("mbasic.com is Microsoft's and is not included; name your copy "
                                   "with --mbasic PATH or REPRDIFF_MBASIC ({})",
                                   where_to_get_it)};
  }
  const std::string binary = std::filesystem::absolute(path->second);
  const std::string hash = sha256_of_file(binary);
  if (hash.empty()) throw Error("cannot read mbasic.com at '{}'", path->second);
  if (hash != hash_of_5_21) {
    throw Error("'{}' is not MBASIC 5.21 for CP/M, whose SHA-256 is {}; {}", path->second,
                hash_of_5_21, where_to_get_it);
  }

  const auto emulator = settings.find("cpm");
  const Command command = emulator == settings.end() ? Command{helper_program("reprdiff-cpm")}
                                                     : external_emulator(emulator->second);
  return {.implementation = under(command, binary),
          .description = std::format("MBASIC 5.21 under {}",
                                     std::filesystem::path(command.front()).filename().string()),
          .version = {5, 21},
          .file = binary};
}

}  // namespace reprdiff::mbasic
