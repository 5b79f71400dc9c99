#include "dialects/fpc/oracle.hpp"

#include <filesystem>
#include <format>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

constexpr Seconds answer_limit{30};

/// The first line that the compiler prints for an option, or "" if it fails.
std::string ask(const std::string& compiler, const std::string& option) {
  const Captured answer = run_to_end({{compiler, "-n", option}}, answer_limit);
  return answer.ending.succeeded() ? std::string(trim(split(answer.output, '\n').front())) : "";
}

/// The unit folders that the user's configuration names, as the compiler lists them in its message
/// number 1004 before it looks for the source.
Command configured_unit_options(const std::string& compiler) {
  const TemporaryFolder empty;
  const Captured listing =
      run_to_end({{compiler, "-vqt", "absent.pas"}, empty.path()}, answer_limit);
  Command options;
  for (const std::string_view line : split(listing.output, '\n')) {
    if (line.starts_with("(1004)") && line.contains('/'))
      options.push_back(std::format("-Fu{}", line.substr(line.find('/'))));
  }
  return options;
}

/// An installed compiler has its units beside it. One that is kept elsewhere, such as in its source
/// tree, is told of them by a configuration file, of which nothing else is used.
Command unit_options(const std::string& compiler, const std::string& proper) {
  const std::filesystem::path own =
      std::filesystem::canonical(proper).parent_path() / "units/x86_64-linux";
  if (!std::filesystem::exists(own)) return configured_unit_options(compiler);
  return {std::format("-Fu{}/*", own.string())};
}

Implementation compiling_with(Command command) {
  command.append_range(Command{"-o{exe}", "{src}"});
  // FPC takes units from the folder it runs in, and from the one that PPC_EXEC_PATH names.
  return {.name = "FPC",
          .compile = command,
          .run = {"{exe}"},
          .runs_in_probe_folder = true,
          .environment = {"PPC_EXEC_PATH="}};
}

Oracle describe_compiler(const std::string& compiler) {
  const std::string version = ask(compiler, "-iV");
  const std::vector<std::string_view> parts = split(version, '.');
  const std::optional<int> major = parse_integer<int>(parts.front());
  if (parts.size() != 3 || !major) return {.missing = compiler + " is not Free Pascal"};
  // Without an 80-bit Extended, FPC prints and reads every real type through narrower arithmetic.
  if (const std::string target = ask(compiler, "-iTP"); target != "x86_64") {
    return {.missing = std::format("{} compiles for {}, and the oracle is FPC for x86_64", compiler,
                                   target)};
  }

  // `fpc` only starts the compiler proper, which a user may also call.
  const std::string proper = find_program(ask(compiler, "-PB")).value_or(compiler);
  // -n reads no fpc.cfg. The others are those of a stock one that change a program.
  Command command = {compiler, "-n", "-Sgic", "-XX", "-Xs"};
  command.append_range(unit_options(compiler, proper));
  return {.implementation = compiling_with(command),
          .description = "FPC " + version,
          .version = {*major, parse_integer<int>(parts[1]).value_or(0)},
          .file = proper,
          .aliases = {compiling_with({compiler}), compiling_with({proper})}};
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
