#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "judge/kind.hpp"
#include "support/cli.hpp"
#include "support/python.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr const char* walkthrough = "walkthrough.md";

/// The texts of the README and of docs/, by path.
std::map<fs::path, std::string> pages() {
  std::map<fs::path, std::string> all = {{source_path("README.md"), ""}};
  for (const auto& entry : fs::recursive_directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") all[entry.path()] = "";
  }
  for (auto& [path, text] : all) text = read_file(path);
  return all;
}

/// Each text that stands between the two marks on any page, of which there must be some.
std::multimap<fs::path, std::string> passages(std::string_view opening, std::string_view closing) {
  std::multimap<fs::path, std::string> all;
  for (const auto& [path, text] : pages()) {
    for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
      at += opening.size();
      all.emplace(path, text.substr(at, text.find(closing, at) - at));
    }
  }
  EXPECT_FALSE(all.empty());
  return all;
}

/// Whether the lines start as the patterns do, where "..." stands for any number of lines.
bool lines_match(std::span<const std::string_view> patterns,
                 std::span<const std::string_view> lines) {
  if (patterns.empty()) return lines.empty();
  if (patterns.front() == "...") {
    return lines_match(patterns.subspan(1), lines) ||
           (!lines.empty() && lines_match(patterns, lines.subspan(1)));
  }
  return !lines.empty() && lines.front().starts_with(patterns.front()) &&
         lines_match(patterns.subspan(1), lines.subspan(1));
}

/// Runs the lines that start with "$ " or "> " as one script, and expects the others as its output.
void expect_session(std::string_view block, const fs::path& program = reprdiff_program()) {
  std::string script;
  std::vector<std::string_view> expected;
  for (std::string_view line : split(trim(block, "\n"), '\n')) {
    if (consume(line, "$ ") || consume(line, "> ")) {
      script.append(line).push_back('\n');
    } else {
      expected.push_back(line);
    }
  }
  const Scratch scratch;
  const std::string path =
      std::format("PATH={}:{}:{}", program.parent_path().string(),
                  fs::path(python_program()).parent_path().string(), std::getenv("PATH"));
  const std::string git_config =
      scratch.write(".gitconfig", "[user]\nname=Test\nemail=test@example.invalid\n");
  const Captured run = run_to_end(
      {{"bash", "-c", script},
       scratch.path(),
       {path, "GIT_CONFIG_GLOBAL=" + git_config, "XDG_CACHE_HOME=" + scratch.path(".cache")}},
      Seconds(240));
  EXPECT_TRUE(lines_match(expected, split(trim(run.output, "\n"), '\n')))
      << block << "\nprinted\n"
      << run.output << run.errors;
}

TEST(Docs, SessionsPrintWhatIsShown) {
  for (const auto& [path, block] : passages("```console\n", "```")) {
    if (path.filename() != walkthrough) expect_session(block);
  }
}

/// Its blocks are one session, with a line between them so that each must match its own output.
TEST(Docs, TheWalkthroughWorksFromAnInstalledTree) {
  for (const char* program : {"cc", "git", "python3"}) REQUIRE_PROGRAM(program);
  const Scratch prefix;
  const Captured installed =
      run_to_end({{"cmake", "--install", fs::path(reprdiff_program()).parent_path(), "--prefix",
                   prefix.path("a prefix")}},
                 Seconds(120));
  ASSERT_TRUE(installed.ending.succeeded()) << installed.errors;
  std::string session;
  for (const auto& [path, block] : passages("```console\n", "```")) {
    if (path.filename() == walkthrough) session += block + "$ echo ---\n---\n";
  }
  ASSERT_THAT(session, HasSubstr("reprdiff bisect"));
  expect_session(session, prefix.path("a prefix/bin/reprdiff"));
}

TEST(Docs, CaseLinesGiveWhatIsShown) {
  constexpr std::string_view arrow = "→ ";
  for (const auto& [path, line] : passages("\n    {\"surface\"", "\n")) {
    const std::size_t at = line.find(arrow);
    if (at == std::string::npos) continue;
    const Ran ran = run_reprdiff({"eval"}, "{\"surface\"" + line.substr(0, at));

    EXPECT_EQ(trim(ran.output), trim(line.substr(at + arrow.size()))) << line;
  }
}

TEST(Docs, CommandsUseOnlyOptionsThatExist) {
  for (const auto& [path, line] : passages("  reprdiff ", "\n")) {
    const Ran help = run_reprdiff({line.substr(0, line.find(' ')), "--help"});
    bool is_quoted = false;
    for (const std::string_view word : split(line, ' ')) {
      if (!is_quoted && word.starts_with("--")) {
        EXPECT_THAT(help.output, HasSubstr(std::string(word) + " ")) << line;
      }
      is_quoted ^= std::ranges::count(word, '\'') % 2 != 0;
    }
  }
}

TEST(Docs, LinksLeadToFiles) {
  for (const auto& [path, link] : passages("](", ")")) {
    EXPECT_TRUE(fs::exists(path.parent_path() / link.substr(0, link.find('#')))) << path << link;
  }
}

TEST(Docs, DefineEveryKind) {
  const std::string page = read_file(source_path("docs/findings.md"));
  for (int kind = 0; kind < kind_count; ++kind)
    EXPECT_THAT(page, HasSubstr(std::format("`{}`", name_of(static_cast<Kind>(kind)))));
}

}  // namespace
}  // namespace reprdiff
