#include "manifest/oracle.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

constexpr Seconds identify_limit{60};

Command with_program(Command command, const std::string& program) {
  for (std::string& word : command) word = fill_in(word, {{"{oracle}", program}});
  return command;
}

/// The first "MAJOR.MINOR" in the text.
Version version_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
  const int major = parse_integer<int>(consume_digits(text)).value_or(0);
  return {major, consume(text, ".") ? parse_integer<int>(consume_digits(text)).value_or(0) : 0};
}

Oracle identify_program(const OracleSpec& spec, const std::string& name) {
  const std::optional<std::string> found = find_program(name);
  if (!found) return {.missing = std::format("'{}' was not found", name)};
  const std::string path = std::filesystem::absolute(*found);
  // A version manager's shim needs the user's environment.
  std::vector<std::string> environment = spec.environment;
  std::erase(environment, "*");
  const Captured run =
      run_to_end({with_program(spec.identify, path), "", environment}, identify_limit);
  const std::vector<std::string_view> lines = split(trim(run.output), '\n');
  const std::string description = printable(trim(lines[0].substr(0, lines[0].find("  "))), 80);
  if (!run.ending.succeeded() || !description.starts_with(spec.name))
    return {.missing = std::format("'{}' is not {}", name, spec.name)};
  const Version version = version_in(description);
  if (version < version_in(spec.oldest))
    return {.missing = std::format("'{}' is {}, older than {}", name, description, spec.oldest)};

  // Asking the program for its own path sees through a version manager's shim.
  const std::string file = lines.size() > 1 ? std::string(trim(lines[1])) : path;
  const auto calling = [&](const std::string& program, const Command* alias = nullptr) {
    Implementation implementation{.compile = spec.compile,
                                  .run = spec.run,
                                  .runs_in_probe_folder = true,
                                  .environment = spec.environment};
    if (alias != nullptr)
      (spec.compile.empty() ? implementation.run : implementation.compile) = *alias;
    implementation.compile = with_program(implementation.compile, program);
    implementation.run = with_program(implementation.run, program);
    return implementation;
  };
  Oracle oracle{.implementation = calling(file),
                .description = description,
                .version = version,
                .file = file,
                .aliases = {calling(path)}};
  for (const Command& alias : spec.aliases)
    oracle.aliases.insert(oracle.aliases.end(), {calling(file, &alias), calling(path, &alias)});
  return oracle;
}

}  // namespace

std::string variable_for(const std::string& setting) {
  return "REPRDIFF_" + fill_in(to_upper(setting), {{"-", "_"}, {".", "_"}});
}

Oracle search_for_oracle(const OracleSpec& spec, const OracleSettings& settings) {
  const std::string setting = spec.has_option ? "--" + spec.setting : variable_for(spec.setting);
  if (const auto given = settings.find(spec.setting); given != settings.end()) {
    Oracle oracle = identify_program(spec, given->second);
    if (!oracle.missing.empty()) throw Error("{}: {}", setting, oracle.missing);
    return oracle;
  }
  std::string why;
  for (const std::string& program : spec.programs) {
    Oracle oracle = identify_program(spec, program);
    if (oracle.missing.empty()) return oracle;
    if (why.empty()) why = oracle.missing + "; ";
  }
  std::vector<std::string> remedies;
  if (!spec.programs.empty())
    remedies.push_back("install " + (spec.install.empty() ? spec.name : spec.install));
  if (!spec.setting.empty()) remedies.push_back((spec.has_option ? "give " : "set ") + setting);
  return {.missing = why + join(remedies, ", or ")};
}

}  // namespace reprdiff::manifest
