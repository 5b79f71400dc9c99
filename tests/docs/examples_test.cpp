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
void expect_session(std::string_view block) {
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
      std::format("PATH={}:{}:{}", fs::path(reprdiff_program()).parent_path().string(),
                  fs::path(python_program()).parent_path().string(), std::getenv("PATH"));
  const Captured run = run_to_end({{"bash", "-c", script}, scratch.path(), {path}}, Seconds(120));
  EXPECT_TRUE(lines_match(expected, split(trim(run.output, "\n"), '\n')))
      << block << "\nprinted\n"
      << run.output << run.errors;
}

TEST(Docs, SessionsPrintWhatIsShown) {
  for (const auto& [path, block] : passages("```console\n", "```")) expect_session(block);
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
