#include "answer/build.hpp"

#include <algorithm>
#include <ranges>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// Compilers put the cause first, and interpreters last, after a traceback.
std::string_view telling_line(const Failure& failure) {
  const std::string_view text = trim(failure.errors.empty() ? failure.output : failure.errors);
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto error = std::ranges::find_if(lines, [](std::string_view line) {
    const std::string lower = to_lower(line);
    return lower.contains("error:") || lower.contains("fatal:");
  });
  if (error != lines.end()) return trim(*error);
  return failure.errors.empty() && failure.began ? "" : trim(lines.back());
}

}  // namespace

void write_sources(const std::filesystem::path& folder, const std::vector<SourceFile>& files) {
  std::filesystem::create_directories(folder);
  for (const SourceFile& file : files) {
    if (file.name.contains('/'))
      std::filesystem::create_directories((folder / file.name).parent_path());
    write_file(folder / file.name, file.content);
  }
}

Build::Build(const Implementation& implementation, const std::vector<SourceFile>& files,
             Seconds timeout, const std::string& surface, std::string_view type) {
  const std::string folder = folder_.path();
  write_sources(folder_.path(), files);
  const std::string source = folder_.path() / (files.empty() ? "probe" : files.front().name);
  const std::string executable = folder_.path() / "program";
  std::vector<std::string> environment = implementation.environment;
  for (std::string& entry : environment) entry = fill_in(entry, {{"{dir}", folder}});
  const auto launch_of = [&](Command command) {
    for (std::string& word : command) {
      word = fill_in(word, {{"{src}", source},
                            {"{exe}", executable},
                            {"{dir}", folder},
                            {"{surface}", surface},
                            {"{type}", type}});
    }
    return Launch{command, implementation.runs_in_probe_folder ? folder : implementation.directory,
                  environment, implementation.memory_limit};
  };
  launch_ = launch_of(implementation.run);
  if (implementation.compile.empty()) return;

  const Captured compiled =
      run_to_end(launch_of(implementation.compile), timeout * compile_timeout_factor);
  const bool lacks_program = mentions(implementation.run, "{exe}") &&
                             std::ranges::count(launch_.command, executable) > 0 &&
                             !std::filesystem::exists(executable);
  if (!compiled.ending.succeeded() || lacks_program) {
    failure_ = {.in_compile = true,
                .ending = compiled.ending,
                .output = without_folder(compiled.output),
                .errors = without_folder(compiled.errors)};
  }
}

std::string Build::without_folder(std::string_view text) const {
  const std::string folder = folder_.path().string() + "/";
  return fill_in(text, {{folder, ""}});
}

std::string describe(const Failure& failure) {
  std::string text = failure.ending.describe();
  if (failure.in_compile) {
    text = failure.ending.succeeded()                  ? "the compiler wrote no {exe}"
           : failure.ending.how == Ending::How::exited ? "does not compile"
                                                       : "the compiler " + text;
  } else if (failure.ending.succeeded()) {
    text = failure.began ? "ended without a full answer" : "ended without running the probe";
  }
  const std::string_view line = telling_line(failure);
  return line.empty() ? text : text + ": " + printable(line, 200);
}

}  // namespace reprdiff
