#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "support/cli.hpp"

namespace reprdiff {
namespace {

using testing::HasSubstr;

class Installed : public testing::Test {
 protected:
  void SetUp() override {
    const std::string build = std::filesystem::path(reprdiff_program()).parent_path();
    const Captured run =
        run_to_end({{"cmake", "--install", build, "--prefix", prefix_}}, Seconds(120));
    ASSERT_TRUE(run.ending.succeeded()) << run.errors;
  }

  /// Runs a script in the prefix, with its programs on PATH.
  std::string output_of(const std::string& script) const {
    const Captured run =
        run_to_end({{"bash", "-c", "PATH=$PWD/bin:$PATH\n" + script}, prefix_}, Seconds(120));
    return run.output + run.errors;
  }

  /// What bash offers for the last of the words.
  std::string completions(const std::string& words) const {
    return output_of("source share/bash-completion/completions/reprdiff\nCOMP_WORDS=(" + words +
                     ")\nCOMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n_reprdiff\necho ${COMPREPLY[*]}");
  }

  Scratch scratch_;
  const std::string prefix_ = scratch_.path("a prefix");
};

TEST_F(Installed, FindsItsHelperPrograms) {
  EXPECT_THAT(output_of("libexec/reprdiff/reprdiff-cpm"), HasSubstr("usage"));
  const std::string oracle = output_of("reprdiff doctor llvm22");
  if (oracle.find("missing") != std::string::npos) GTEST_SKIP() << oracle;
  EXPECT_THAT(oracle, HasSubstr(" ok "));
}

TEST_F(Installed, NeedsNoRuntimeOfTheCompilers) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "a sanitizer's runtime is shared";
#endif
  const std::string needs = output_of("ldd bin/reprdiff libexec/reprdiff/*");
  EXPECT_THAT(needs, HasSubstr("libc.so"));
  EXPECT_THAT(needs, testing::Not(testing::ContainsRegex("libstdc|libgcc_s")));
}

TEST_F(Installed, HasAManPageWithEveryOption) {
  const std::string page = output_of("zcat share/man/man1/reprdiff.1.gz");
  EXPECT_THAT(page, HasSubstr(".SS reprdiff bisect"));
  EXPECT_THAT(page, HasSubstr(R"(\-\-update\-baseline)"));
}

TEST_F(Installed, CompletesSubcommandsOptionsSurfacesAndValues) {
  EXPECT_EQ(completions("reprdiff sw"), "sweep\n");
  EXPECT_EQ(completions("reprdiff comp"), "compare\n");
  EXPECT_EQ(completions("reprdiff compare --wh"), "--where\n");
  EXPECT_EQ(completions("reprdiff check --up"), "--update-baseline\n");
  EXPECT_EQ(completions("reprdiff check --jo"), "--jobs\n");
  EXPECT_EQ(completions("reprdiff check --strict python.rep"), "python.repr\n");
  EXPECT_EQ(completions("reprdiff sweep --generator near-m"), "near-midpoints\n");
  EXPECT_EQ(completions("reprdiff check --table py"), "\n");
}

}  // namespace
}  // namespace reprdiff
