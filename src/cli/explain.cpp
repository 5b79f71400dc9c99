#include "commands/explain.hpp"

#include "cases/case_line.hpp"
#include "cli/subcommands.hpp"
#include "dialects/registry.hpp"
#include "report/columns.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct ExplainFlags {
  std::vector<std::string> words;
  std::string type;
  std::vector<std::string> selectors;
  std::string args;
};

ExitCode explain(const ExplainFlags& flags) {
  if (flags.words.empty())
    throw Error("explain needs a value, such as 0.1, 1/3, 0x1p-24 or 0x3FB999999999999A");
  const std::optional<Type> type = parse_type(flags.type);
  if (!flags.type.empty() && (!type || (!is_number(*type) && flags.selectors.empty())))
    throw Error("'{}' is not a number type, such as f32, f80 or mbf64", flags.type);
  if (!flags.args.empty() && flags.selectors.empty())
    throw Error("--args are those of a surface; name it with --surface");
  const std::optional<Args> args =
      flags.args.empty() ? std::nullopt : std::optional(parse_args(flags.args));
  const std::string text = join(flags.words, " ");
  std::vector<std::string> sections;
  for (const auto& [heading, lines] :
       flags.selectors.empty()
           ? explain_value(text, type)
           : explain_on_surfaces(text, type, select_surfaces(flags.selectors), args)) {
    TextRows rows;
    for (const auto& [label, line] : lines) rows.push_back({label, line});
    if (rows.empty()) continue;
    sections.push_back(heading.empty() ? format_columns(rows)
                                       : heading + "\n" + format_columns(rows, "  "));
  }
  write_output(join(sections, "\n"));
  return ExitCode::pass;
}

}  // namespace

Action define_explain(Options& options) {
  const auto flags = std::make_shared<ExplainFlags>();
  options.other_words(flags->words);
  options.option("--type", "TYPE", flags->type, "By default f64, or the type that raw bits fill");
  options.option("--surface", "SELECTOR", flags->selectors,
                 "Show only the steps of these surfaces, which may also be ones that read text");
  options.option("--args", "JSON", flags->args, "Their arguments, as in a case line");
  options.examples({"reprdiff explain 0.1", "reprdiff explain 1/3 --type mbf32",
                    "reprdiff explain 0x3DCCCCCD", "reprdiff explain 0xK3FFF8000000000000000",
                    "reprdiff explain 2.675 --surface fpc.format --args '[\"%.2f\"]'"});
  return [flags] { return explain(*flags); };
}

}  // namespace reprdiff
