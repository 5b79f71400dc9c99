#include "dialects/c/oracle.hpp"

#include <algorithm>
#include <format>

#include "dialects/c/strtod.hpp"
#include "util/embedded.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr Seconds identify_limit{60};

/// What oracles/c/identify.c prints when `compiler` builds it, or "" if it does not build and run.
std::string identify(const std::string& compiler) {
  const TemporaryFolder folder;
  const std::string source = folder.path() / "identify.c";
  const std::string program = folder.path() / "identify";
  write_file(source, embedded_file("oracles/c/identify.c"));
  if (!run_to_end({{compiler, source, "-o", program}}, identify_limit).ending.succeeded())
    return "";
  return find_program(program) ? run_to_end({{program}}, identify_limit).output : "";
}

}  // namespace

Oracle find_oracle(const OracleSettings& settings) {
  const auto given = settings.find("cc");
  const std::string name = given == settings.end() ? "cc" : given->second;
  const std::optional<std::string> compiler = find_program(name);
  const std::string output = compiler ? identify(*compiler) : "";
  const std::vector<std::string_view> lines = split(output, '\n');
  const std::vector<std::string_view> release = split(lines[0], '.');
  if (!compiler || lines.size() < 3 || release.size() < 2) {
    const std::string why = std::format(
        "'{}' {}", name, compiler ? "does not build programs with glibc" : "was not found");
    if (given != settings.end()) throw Error("--cc: {}", why);
    return {.missing = why + "; install gcc and libc6-dev, or give --cc"};
  }

  const Version version{parse_integer<int>(release[0]).value_or(0),
                        parse_integer<int>(release[1]).value_or(0)};
  const auto building = [](const Command& compile) {
    return Implementation{.compile = compile, .run = {"{exe}"}};
  };
  return {.implementation = building({*compiler, "{src}", "-o", "{exe}"}),
          .description = std::format("glibc {} with {} {}", lines[0], name, lines[1]),
          .version = lines[2] == "mended" ? std::max(version, mended_glibc) : version,
          .file = *compiler,
          .aliases = {building({*compiler, "-o", "{exe}", "{src}"})}};
}

}  // namespace reprdiff::c
