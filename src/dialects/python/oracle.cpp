#include "dialects/python/oracle.hpp"

#include "dialects/python/source.hpp"
#include "util/error.hpp"

namespace reprdiff::python {
namespace {

constexpr Version oldest_cpython{3, 9};

/// Asks the program what it is, which also sees through a version manager's shim.
Oracle identify(const std::string& program) {
  if (!find_program(program)) return {.missing = program + " was not found"};
  const Captured run =
      run_to_end({{program, "-I", "-S", "-c", probe_source("identify")}}, Seconds(60));
  const std::vector<std::string_view> lines = split(trim(run.output), '\n');
  if (!run.ending.succeeded() || lines.size() != 5 || lines[0] != "cpython")
    return {.missing = program + " is not CPython"};
  const Version version{parse_integer<int>(lines[1]).value_or(0),
                        parse_integer<int>(lines[2]).value_or(0)};
  const std::string description = std::format("CPython {}.{}.{}", lines[1], lines[2], lines[3]);
  if (version < oldest_cpython)
    return {.missing = std::format("{} is {}, older than 3.9", program, description)};
  const std::string executable(lines[4]);
  return {.implementation = {.run = {executable, "-I", "-S", "{src}"}},
          .description = description,
          .version = version,
          .file = executable,
          .aliases = {{.run = {executable, "{src}"}},
                      {.run = {program, "{src}"}},
                      {.run = {program, "-I", "-S", "{src}"}}}};
}

}  // namespace

Oracle find_cpython(const OracleSettings& settings) {
  const auto setting = settings.find("python");
  Oracle oracle = identify(setting == settings.end() ? "python3" : setting->second);
  if (oracle.missing.empty()) return oracle;
  if (setting != settings.end())
    throw Error("the Python oracle must be CPython 3.9 or later: {}", oracle.missing);
  oracle.missing += "; install CPython 3.9 or later, or name one with --python PATH";
  return oracle;
}

}  // namespace reprdiff::python
