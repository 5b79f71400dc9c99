#include "dialects/c/oracle.hpp"

#include <algorithm>
#include <filesystem>
#include <format>

#include "dialects/c/traits.hpp"
#include "util/embedded.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr Seconds identify_limit{60};

/// Compilers, linkers and glibc heed too many variables to list, so all are unset.
std::vector<std::string> bare_environment() { return {"*"}; }

/// "" if the command fails.
std::string output_of(Command command) {
  const Captured ran = run_to_end({std::move(command), "", bare_environment()}, identify_limit);
  return ran.ending.succeeded() ? ran.output : "";
}

/// What oracles/c/identify.c prints when `compiler` builds it, or "" if it does not build and run.
std::string identify(const std::string& compiler) {
  const TemporaryFolder folder;
  const std::string source = folder.path() / "identify.c";
  const std::string program = folder.path() / "identify";
  write_file(source, embedded_file("oracles/c/identify.c"));
  output_of({compiler, source, "-o", program});
  return find_program(program) ? output_of({program}) : "";
}

/// The C library and the compiler proper of GCC or Clang. `compiler` itself may be a wrapper.
std::vector<std::string> files_behind(const std::string& compiler, bool is_clang) {
  std::vector<std::string> files;
  for (const char* question : {"-print-file-name=libc.so.6",
                               is_clang ? "-print-prog-name=clang" : "-print-prog-name=cc1"}) {
    const std::filesystem::path path = trim(output_of({compiler, question}));
    if (path.is_absolute() && is_regular_file(path)) files.push_back(canonical(path));
  }
  return files;
}

}  // namespace

Oracle find_oracle(const OracleSettings& settings) {
  const auto given = settings.find("cc");
  const std::string name = given == settings.end() ? "cc" : given->second;
  const std::optional<std::string> compiler = find_program(name);
  const std::string output = compiler ? identify(*compiler) : "";
  if (!compiler || output.empty()) {
    const std::string why = std::format(
        "'{}' {}", name, compiler ? "does not build programs with glibc" : "was not found");
    if (given != settings.end()) throw Error("--cc: {}", why);
    return {.missing = why + "; install gcc and libc6-dev, or give --cc"};
  }

  const auto building = [](const Command& compile) {
    return Implementation{.compile = compile, .run = {"{exe}"}, .environment = bare_environment()};
  };
  Oracle oracle{.implementation = building({*compiler, "{src}", "-o", "{exe}", "-lm"}),
                .file = *compiler,
                .aliases = {building({*compiler, "{src}", "-o", "{exe}"}),
                            building({*compiler, "-o", "{exe}", "{src}"}),
                            building({*compiler, "-o", "{exe}", "{src}", "-lm"})},
                .other_files = files_behind(*compiler, output.contains("Clang"))};
  for (std::string_view line : split(output, '\n')) {
    if (consume(line, "version=")) oracle.description = std::format("glibc {}", line);
    if (consume(line, "compiler=")) oracle.description += std::format(" with {} {}", name, line);
    if (line == "lacks=f80") oracle.lacked_types.push_back(Type::f80);
    if (consume(line, "trait=")) {
      const auto trait = std::ranges::find(trait_names, line) - trait_names.begin();
      oracle.version = with_trait(static_cast<Trait>(trait), oracle.version);
    }
  }
  return oracle;
}

}  // namespace reprdiff::c
