#include "cli/man_page.hpp"

#include <format>

#include <CLI/CLI.hpp>

#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Each line starts with \&, so that none is taken for a request.
std::string as_roff(std::string_view text) {
  return "\\&" +
         fill_in(trim(text),
                 {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"\n", "\n\\&"}});
}

std::string roff_example(std::string_view text) {
  return text.empty() ? "" : std::format(".PP\n.EX\n{}\n.EE\n", as_roff(text));
}

std::string roff_section(const CLI::App& subcommand) {
  std::string text = std::format(".SS reprdiff {}\n{}.\n", subcommand.get_name(),
                                 as_roff(subcommand.get_description()));
  for (const CLI::Option* option : subcommand.get_options()) {
    if (option == subcommand.get_help_ptr()) continue;
    text += std::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", as_roff(option->get_name(true, true)),
                        as_roff(option->get_option_text()), as_roff(option->get_description()));
  }
  return text + roff_example(subcommand.get_footer());
}

}  // namespace

std::string format_man_page(const CLI::App& app) {
  std::string text =
      std::format(R"(.TH REPRDIFF 1 "" "reprdiff {}" "User Commands"
.SH NAME
reprdiff \- differential tester for the way runtimes print and read values
.SH SYNOPSIS
\fBreprdiff\fR \fISUBCOMMAND\fR [\fISELECTOR\fR...] [\fIOPTION\fR...]
.SH DESCRIPTION
{}
{}.SH SUBCOMMANDS
)",
                  REPRDIFF_VERSION, as_roff(app.get_description()), roff_example(app.get_footer()));
  for (const CLI::App* subcommand : app.get_subcommands({})) text += roff_section(*subcommand);
  return text + ".SH SEE ALSO\nThe full manual is in share/doc/reprdiff, below the same prefix.\n";
}

}  // namespace reprdiff
