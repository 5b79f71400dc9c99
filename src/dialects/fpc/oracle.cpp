#include "dialects/fpc/oracle.hpp"

#include <filesystem>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// The first line that the compiler prints for an option, or "" if it fails.
std::string ask(const std::string& compiler, const std::string& option) {
  const Captured answer = run_to_end({{compiler, option}}, Seconds(30));
  return answer.ending.succeeded() ? std::string(trim(split(answer.output, '\n').front())) : "";
}

Implementation compiling_with(const Command& command) {
  // FPC reads fpc.cfg and units from the folder it runs in, so that must not be the user's.
  return {.name = "FPC", .compile = command, .run = {"{exe}"}, .runs_in_probe_folder = true};
}

Oracle describe_compiler(const std::string& compiler) {
  const std::string version = ask(compiler, "-iV");
  const std::vector<std::string_view> parts = split(version, '.');
  const std::optional<int> major = parse_integer<int>(parts.front());
  if (parts.size() != 3 || !major) return {.missing = compiler + " is not Free Pascal"};
  if (const std::string target = ask(compiler, "-iTP"); target != "x86_64") {
    return {.missing = std::format("{} compiles for {}, and the oracle is FPC for x86_64", compiler,
                                   target)};
  }

  // `fpc` only starts the compiler proper, which a user may also call.
  const std::string proper = find_program(ask(compiler, "-PB")).value_or(compiler);
  Oracle oracle{.implementation = compiling_with({compiler, "-o{exe}", "{src}"}),
                .description = "FPC " + version,
                .version = {*major, parse_integer<int>(parts[1]).value_or(0)},
                .file = proper};
  oracle.aliases = {compiling_with({proper, "-o{exe}", "{src}"})};
  return oracle;
}

}  // namespace

Oracle find_oracle(const OracleSettings& settings) {
  const auto setting = settings.find("fpc");
  const bool is_given = setting != settings.end();
  const std::optional<std::string> compiler = find_program(is_given ? setting->second : "fpc");
  if (!compiler && !is_given)
    return {.missing = "fpc is not on PATH; install fp-compiler, or give --fpc"};
  if (!compiler) throw Error("--fpc: cannot find the program {}", setting->second);
  Oracle oracle = describe_compiler(std::filesystem::absolute(*compiler));
  if (is_given && !oracle.missing.empty()) throw Error("--fpc: {}", oracle.missing);
  return oracle;
}

}  // namespace reprdiff::fpc
