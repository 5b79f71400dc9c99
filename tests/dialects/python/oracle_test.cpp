#include <gmock/gmock.h>

#include <algorithm>
#include <format>

#include "cases/case_line.hpp"
#include "cases/generator.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"
#include "support/python.hpp"

// The references, the probes and the repros against the real CPython.

namespace reprdiff::python {
namespace {

Selection python_surfaces() { return select_surfaces(Command{"python"}); }

TEST(PythonReference, AgreesWithCPythonOnTheTablesWhateverTheEnvironment) {
  const Scratch scratch;
  scratch.write("struct.py", "raise SystemExit(3)\n");
  scratch.write("sitecustomize.py", "raise SystemExit(3)\n");
  const Ran ran = run_reprdiff(
      {"check", "python", "--require-oracle", "--python", python_program()}, {}, scratch.path(),
      {"PYTHONPATH=" + scratch.path(), "PYTHONUSERBASE=" + scratch.path(), "PYTHONHOME=/nowhere",
       "PYTHONEXECUTABLE=/nowhere/python", "PYTHONIOENCODING=latin-1", "PYTHONUTF8=0",
       "PYTHONINTMAXSTRDIGITS=640", "PYTHONWARNINGS=error", "PYTHONINSPECT=1", "LC_ALL=POSIX"});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(PythonReference, AgreesWithCPythonOnGeneratedCases) {
  const Ran ran = run_for_report({"sweep", "python.percent", "python.format", "python.float",
                                  "python.token", "python.int.format", "python.int.percent",
                                  "python.int.parse", "python.bytes.decode", "python.str.encode",
                                  "python.str.repr", "python.str.literal", "python.str.count",
                                  "--require-oracle", "--count", "1500", "--seed", "2"});
  EXPECT_EQ(ran.status, 0) << ran;
  EXPECT_GT(ran.cases, 15'000);
}

TEST(PythonGenerators, GiveOnlyValidCases) {
  for (const auto& [surface, types] : python_surfaces().chosen) {
    Case item;
    const CaseSequence sequence(*surface, types.back(), mixed_generator, 3);
    for (std::uint64_t number = 0; number < 500; ++number) {
      sequence.draw(number, 0, item);
      ASSERT_EQ(fault_in(item), "") << format_case_line(item);
    }
  }
}

bool depends_on_version(const Case& item) {
  return item.surface->follows_version &&
         (format_args(item.args).find_first_of("z_,") != std::string::npos ||
          std::ranges::any_of(item.text, [](unsigned char c) { return c >= 0x80; }));
}

/// Every repro of a case on each route, and of one that is refused, in one run of CPython.
TEST(PythonRepros, PrintWhatTheyShouldUnderCPython) {
  const Scratch scratch;
  std::string driver = "import runpy, warnings\nwarnings.simplefilter('ignore')\n";
  std::string wanted;
  int count = 0;
  const auto add = [&](const Case& item) {
    Result expected;
    item.surface->reference(item, {3, 9}, expected);
    const std::vector<Repro> repros = conversion_of(*item.surface).repros(item, expected);
    EXPECT_GE(repros.size(), 2U) << format_case_line(item);
    for (const auto& [program, output] : repros) {
      const std::string file = scratch.write(std::format("repro{}.py", ++count), program.content);
      const std::string heading = std::format("{} {}", count, item.surface->name);
      driver += std::format("print('{}')\nrunpy.run_path('{}')\n", heading, file);
      wanted += heading + "\n" + output;
    }
  };
  for (const auto& [surface, types] : python_surfaces().chosen) {
    const CaseSequence sequence(*surface, types.back(), mixed_generator, 1);
    for (int route = 0; route < route_count(*surface); ++route) {
      Case item;
      std::uint64_t number = route;
      do {
        ASSERT_LT(number, 5000U) << surface->name << " has no plain case on route " << route;
        sequence.draw(number++, route, item);
      } while (!fault_in(item).empty() || depends_on_version(item));
      add(item);
    }
  }
  for (const char* line : {R"({"surface":"python.literal","text":"1__0.5"})",
                           R"({"surface":"python.str.literal","text":"\\x4","args":["single"]})",
                           R"({"surface":"python.token","text":"0x1","args":["else"]})",
                           R"({"surface":"python.int.parse","text":"1\n2"})"}) {
    add(parse_case_line(line, python_surfaces()).value_or(Row()).item);
  }
  const Captured run =
      run_to_end({{python_program(), "-I", "-S", "-X", "utf8", scratch.write("driver.py", driver)}},
                 Seconds(200));
  EXPECT_EQ(run.output, wanted) << run.errors;
}

TEST(PythonSubjects, PyPyPassesPrint) {
  REQUIRE_PROGRAM("pypy3");
  const Ran ran = run_for_report({"check", "python.print", "--run", "pypy3 {src}"});
  EXPECT_EQ(ran.status, 0) << ran;
}

}  // namespace
}  // namespace reprdiff::python
