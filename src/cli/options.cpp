#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include "cli/man_page.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr const char* overview =
    R"(Finds where a compiler or runtime prints or reads values differently from CPython, Free Pascal,
MBASIC, LLVM, C or JavaScript, and sorts the differences into bugs.
)";

constexpr const char* closing_help = R"(Examples:
  reprdiff check                                    the references against every oracle found
  reprdiff check python --run 'micropython {src}'
  reprdiff check fpc --compile 'mypascal {src} {exe}' --run 'qemu-aarch64 {exe}'
  reprdiff sweep python.repr --filter ./my-dtoa --for 10m
  reprdiff explain 0.1

Exit status: 0 no divergence; 1 a divergence or a stale baseline; 2 no verdict.
`reprdiff SUBCOMMAND --help` says more.)";

/// Names the nearest subcommand or option to the first word that was not understood.
[[noreturn]] void reject_word(const CLI::App& app, const std::string& word) {
  std::vector<std::string> choices;
  for (const CLI::App* subcommand : app.get_subcommands({}))
    choices.push_back(subcommand->get_name());
  for (const CLI::Option* option : app.get_options()) choices.push_back(option->get_name());
  const std::string hint = suggestion(word, choices);
  throw Error("unknown {} '{}'{}",
              word.starts_with('-')         ? "option"
              : app.get_parent() == nullptr ? "subcommand"
                                            : "argument",
              word, hint.empty() ? "; see --help" : hint);
}

}  // namespace

void Options::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help)->group(heading_);
}

void Options::option(const std::string& name, const std::string& placeholder, std::string& value,
                     const std::string& help) {
  const auto is_given = [](const std::string& text) {
    return std::string(text.empty() ? "the value is empty" : "");
  };
  app_.add_option(name, value, help)->check(is_given)->option_text(placeholder)->group(heading_);
}

void Options::option(const std::string& name, const std::string& placeholder,
                     std::vector<std::string>& values, const std::string& help) {
  // A vector option would split "[a,b]" into several values.
  app_.add_option_function<std::string>(
          name, [&values](const std::string& value) { values.push_back(value); }, help)
      ->trigger_on_parse()
      ->option_text(placeholder)
      ->group(heading_);
}

void Options::positional(const std::string& name, std::vector<std::string>& values,
                         const std::string& help, bool is_required) {
  app_.add_option(name, values, help)->option_text("...")->required(is_required);
}

void Options::other_words(std::vector<std::string>& values) {
  app_.allow_extras()->final_callback([&values, &app = app_] {
    values = app.remaining();
    std::erase(values, "--");
  });
}

void Options::examples(const std::vector<std::string>& lines) {
  app_.footer("Examples:\n  " + join(lines, "\n  "));
}

ExitCode run_subcommand(std::span<const Subcommand> subcommands, int argc, char** argv) {
  CLI::App app(overview, "reprdiff");
  app.set_version_flag("--version", "reprdiff " REPRDIFF_VERSION);
  std::string man_page;
  app.add_option("--man-page", man_page)->group("");  // for the build
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const Subcommand& subcommand : subcommands) {
    CLI::App* parser = app.add_subcommand(subcommand.name, subcommand.summary);
    Options options(*parser);
    const Action action = subcommand.define(options);
    actions[parser] = [action, steps = options.preparations()] {
      for (const auto& step : steps) step();
      return action();
    };
  }
  app.footer(closing_help);
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    write_output(app.help());
    return ExitCode::pass;
  } catch (const CLI::CallForVersion& version) {
    write_output(std::string(version.what()) + "\n");
    return ExitCode::pass;
  } catch (const CLI::ParseError& error) {
    const CLI::App& parser = app.remaining().empty() && !app.get_subcommands().empty()
                                 ? *app.get_subcommands().front()
                                 : app;
    if (!parser.remaining().empty() && !parser.get_allow_extras())
      reject_word(parser, parser.remaining().front());
    throw Error("{}; see --help", error.what());
  }
  if (!app.get_subcommands().empty()) return actions.at(app.get_subcommands().front())();
  if (!man_page.empty()) {
    replace_file(man_page, format_man_page(app));
    return ExitCode::pass;
  }
  std::fputs(app.help().c_str(), stderr);
  return ExitCode::no_verdict;
}

}  // namespace reprdiff
