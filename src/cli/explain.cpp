#include "commands/explain.hpp"

#include "cli/subcommands.hpp"
#include "report/columns.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct ExplainFlags {
  std::vector<std::string> words;
  std::string type;
};

ExitCode explain(const ExplainFlags& flags) {
  if (flags.words.empty())
    throw Error("explain needs a value, such as 0.1, 1/3, 0x1p-24 or 0x3FB999999999999A");
  const std::optional<Type> type = parse_type(flags.type);
  if (!flags.type.empty() && !(type && is_number(*type)))
    throw Error("'{}' is not a number type, such as f32, f80 or mbf64", flags.type);
  std::vector<std::string> sections;
  for (const std::vector<Explanation>& section : explain_value(join(flags.words, " "), type)) {
    TextRows rows;
    for (const auto& [label, text] : section) rows.push_back({label, text});
    if (!rows.empty()) sections.push_back(format_columns(rows));
  }
  write_output(join(sections, "\n"));
  return ExitCode::pass;
}

}  // namespace

Action define_explain(Options& options) {
  const auto flags = std::make_shared<ExplainFlags>();
  options.other_words(flags->words);
  options.option("--type", "TYPE", flags->type, "By default f64, or the type that raw bits fill");
  options.examples({"reprdiff explain 0.1", "reprdiff explain 1/3 --type mbf32",
                    "reprdiff explain 0x3DCCCCCD", "reprdiff explain 0xK3FFF8000000000000000"});
  return [flags] { return explain(*flags); };
}

}  // namespace reprdiff
