#include "commands/whole_program.hpp"

#include <algorithm>

#include "answer/build.hpp"
#include "compare/session.hpp"

namespace reprdiff {

ProgramRun run_whole_program(const Dialect& dialect, const Implementation& implementation,
                             std::vector<SourceFile> files, Seconds timeout) {
  SourceFile& source = files.front();
  if (dialect.prepare_program) source = dialect.prepare_program(implementation, source);
  // The timeout is chosen for a program, and should not cut a compiler short.
  const Build build(implementation, files, std::max(timeout, SessionOptions().timeout));
  if (const std::optional<Failure>& failure = build.failure()) return {*failure};
  std::string input = implementation.takes_source() ? "" : source.content;
  if (!implementation.is_oracle) input += dialect.program_input;
  Launch launch = build.launch();
  // A program may open files by relative paths. One that was prepared is found by such a path.
  if (implementation.is_oracle && !dialect.prepare_program)
    launch.directory = implementation.directory;
  const Captured run = run_to_end(launch, timeout, input);
  std::string output = build.without_folder(run.output);
  if (dialect.program_output) output = dialect.program_output(implementation, std::move(output));
  return {{.began = true,
           .ending = run.ending,
           .output = std::move(output),
           .errors = build.without_folder(run.errors)},
          dialect.reached_end && !dialect.reached_end(run.output)};
}

}  // namespace reprdiff
