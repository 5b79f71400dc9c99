#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <format>
#include <string>
#include <vector>

#include "support/cli.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

// Which compiler is the oracle, and that nothing of the user's changes it.

namespace reprdiff::fpc {
namespace {

using testing::HasSubstr;

class FpcSearch : public testing::Test {
 protected:
  /// Compares the reference with the oracle on a literal that the option -CF64 changes.
  Ran check_oracle(const std::vector<std::string>& environment, const Command& more = {}) const {
    Command arguments = {"check", "fpc.literal", "fpc.floattostr", "--type", "currency"};
    arguments.append_range(Command{"--require-oracle", "--table", table});
    arguments.append_range(more);
    return run_reprdiff(arguments, "", scratch.path(), environment);
  }

  static std::filesystem::path installed_compiler() {
    return std::filesystem::canonical(trim(run_to_end({{"fpc", "-PB"}}, Seconds(30)).output));
  }

  static std::string unit_option() {
    return std::format("-Fu{}/units/x86_64-linux/*\n", installed_compiler().parent_path().string());
  }

  std::string write_aarch64_compiler() const {
    return scratch.write_script("fpc",
                                "#!/bin/sh\n[ \"$2\" = -iV ] && echo 3.2.2 || echo aarch64\n");
  }

  Scratch scratch;
  std::string table = scratch.write("values.txt", "1719663.0\n");
};

TEST_F(FpcSearch, ReadsNoConfigurationFileAndNoUnitsOfTheUser) {
  REQUIRE_PROGRAM("fpc");
  for (const char* name : {".fpc.cfg", "fpc.cfg"}) scratch.write(name, unit_option() + "-CF64\n");
  for (const char* name : {"sysutils.pp", "sysutils.ppu"}) scratch.write(name, "broken");
  std::vector<std::string> environment;
  for (const char* name : {"HOME", "PPC_CONFIG_PATH", "PPC_EXEC_PATH", "FPCDIR", "LINUXUNITS"})
    environment.push_back(std::format("{}={}", name, scratch.path()));
  const Ran ran = check_oracle(environment);
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(FpcSearch, TakesOnlyTheUnitFoldersOfAPrivateCompilerFromItsConfiguration) {
  REQUIRE_PROGRAM("fpc");
  std::filesystem::copy_file(installed_compiler(), scratch.path("ppcx64"));
  scratch.write(".fpc.cfg", unit_option() + "-CF64\n");
  const Ran ran = check_oracle({"HOME=" + scratch.path()}, {"--fpc", scratch.path("ppcx64")});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST_F(FpcSearch, LetsTheReferenceStandInForEveryTypeOnAnotherHost) {
  write_aarch64_compiler();
  const std::string path = std::format("PATH={}:{}", scratch.path(), std::getenv("PATH"));
  const Command check = {"check", "fpc.floattostr", "--type", "f80", "--table", table, "--filter"};
  const auto with_answer = [&](const std::string& answer) {
    Command arguments = check;
    arguments.push_back(std::format("sed -u s/.*/{}/", answer));
    return run_reprdiff(arguments, "", "", {path});
  };
  const Ran right = with_answer("1719663");
  EXPECT_EQ(right.status, 0) << right;
  EXPECT_THAT(right.output, HasSubstr("compiles for aarch64"));
  EXPECT_EQ(with_answer("1719664").status, 1);
}

TEST_F(FpcSearch, RefusesAGivenCompilerThatCannotServe) {
  const auto error_for = [](const std::string& compiler) {
    return run_reprdiff({"check", "fpc", "--fpc", compiler}).errors;
  };
  EXPECT_THAT(error_for(write_aarch64_compiler()), HasSubstr("compiles for aarch64"));
  EXPECT_THAT(error_for("true"), HasSubstr("is not Free Pascal"));
  EXPECT_THAT(error_for(scratch.path("none")), HasSubstr("cannot find"));
}

}  // namespace
}  // namespace reprdiff::fpc
