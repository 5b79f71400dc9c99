#include "dialects/c/oracle.hpp"

#include <gmock/gmock.h>

#include "support/cli.hpp"

namespace reprdiff::c {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(COracle, ACompilerWithoutGlibcIsRefused) {
  const Ran ran = run_reprdiff({"check", "c", "--cc", "false"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("does not build programs with glibc"));
}

TEST(COracle, IsKnownByItsLibraryAndTheCompilerBehindAWrapper) {
  REQUIRE_PROGRAM("gcc");
  const Scratch scratch;
  const std::string wrapper = scratch.write_script("cc", "#!/bin/sh\nexec gcc \"$@\"\n");
  EXPECT_THAT(find_oracle({{"cc", wrapper}}).other_files,
              testing::ElementsAre(HasSubstr("/libc"), EndsWith("/cc1")));
}

TEST(COracle, TheUsersEnvironmentDoesNotReachIt) {
  REQUIRE_PROGRAM("cc");
  const Scratch scratch;
  scratch.write("stdlib.h", "#include_next <stdlib.h>\n#define strtod strtof\n");
  scratch.write("libc.so", "not a library");
  const Ran ran = run_reprdiff({"check", "c.strtod", "--type", "f64", "--require-oracle", "--table",
                                scratch.write("table.txt", "0.1\n")},
                               "", "",
                               {"CPATH=" + scratch.path(), "LIBRARY_PATH=" + scratch.path(),
                                "GCC_EXEC_PREFIX=" + scratch.path()});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(COracle, OneForArmLacksF80AndUnderflowsSooner) {
  REQUIRE_PROGRAM("aarch64-linux-gnu-gcc");
  REQUIRE_PROGRAM("qemu-aarch64");
  const Scratch scratch;
  const std::string compiler = scratch.write_script("cc", R"(#!/bin/sh
[ $# != 1 ] || exec aarch64-linux-gnu-gcc "$@"
aarch64-linux-gnu-gcc -static "$1" -o "$3.arm" || exit
printf '#!/bin/sh\nexec qemu-aarch64 "$0.arm"\n' >"$3" && chmod +x "$3"
)");
  const Ran ran = run_for_report({"check", "c.strtod", "--cc", compiler, "--strict", "--table",
                                  scratch.write("table.txt", "2.2250738585072013e-308\n")});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_EQ(ran.cases, 4U);
  EXPECT_THAT(ran.output, HasSubstr("f80"));
}

}  // namespace
}  // namespace reprdiff::c
