#include "dialects/js/oracle.hpp"

#include <format>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff::js {
namespace {

/// Asking the program for its own path sees through a version manager's shim.
constexpr const char* identify_script =
    R"([process.release.name, process.versions.node, process.execPath].join("\n"))";

}  // namespace

Oracle find_oracle(const OracleSettings& settings) {
  const auto given = settings.find("node");
  const std::string name = given == settings.end() ? "node" : given->second;
  // The user's options could load other code, or make the probes strict.
  const std::vector<std::string> environment = {"NODE_OPTIONS=", "FORCE_COLOR=0"};
  const bool exists = find_program(name).has_value();
  const std::string output =
      exists ? run_to_end({{name, "-p", identify_script}, "", environment}, Seconds{60}).output
             : "";
  const std::vector<std::string_view> lines = split(trim(output), '\n');
  if (lines.size() != 3 || lines[0] != "node") {
    const std::string why =
        std::format("'{}' {}", name, exists ? "is not Node.js" : "was not found");
    if (given != settings.end()) throw Error("--node: {}", why);
    return {.missing = why + "; install nodejs, or give --node"};
  }
  const std::string executable(lines[2]);
  return {.implementation = {.run = {executable, "{src}"}, .environment = environment},
          .description = std::format("Node.js {}", lines[1]),
          .file = executable,
          .aliases = {{.run = {name, "{src}"}}}};
}

}  // namespace reprdiff::js
