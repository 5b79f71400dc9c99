#include <gtest/gtest.h>

#include <filesystem>
#include <initializer_list>

#include "process/child.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

// Runs small 8080 programs, assembled here, under the bundled CP/M runner.

namespace reprdiff::mbasic {
namespace {

std::string code(std::initializer_list<int> bytes) { return {bytes.begin(), bytes.end()}; }

/// MVI C,function; LXI D,argument; CALL 5
std::string bdos(int function, int argument = 0) {
  return code({0x0E, function, 0x11, argument & 0xFF, argument >> 8, 0xCD, 5, 0});
}

/// Calls an entry of the BIOS table, which address 1 points into: LHLD 1; MVI L,offset; CALL hop.
/// `hop` is a PCHL.
constexpr int hop = 0x1FF;
std::string bios(int entry) {
  return code({0x2A, 1, 0, 0x2E, 3 * entry, 0xCD, hop & 0xFF, hop >> 8});
}

/// ADI '1'; MOV E,A; MVI C,2; CALL 5: prints 1 for a status of 0, 2 for 1, and 0 for FF.
std::string print_status() { return code({0xC6, '1', 0x5F, 0x0E, 2, 0xCD, 5, 0}); }

/// Where a program's data is loaded.
constexpr int data = 0x200;

/// `name` is the 11 characters of a file control block.
std::string control_block(const std::string& name, int random_record = 0) {
  return '\0' + name + std::string(21, '\0') + code({random_record, 0, 0});
}

class CpmRunner : public testing::Test {
 protected:
  CpmRunner() { std::filesystem::create_directory(disk()); }

  std::filesystem::path disk() const { return folder_.path() / "disk"; }
  std::filesystem::path outside() const { return folder_.path() / "OUTSIDE"; }

  /// The program ends in a RET.
  Captured run(std::string program, const std::string& bytes = "", std::string_view input = "") {
    program += '\xC9';
    program.resize(hop - 0x100);
    write_file(folder_.path() / "test.com", program + '\xE9' + bytes);
    return run_to_end({{helper_program("reprdiff-cpm"), "--limit", "100000",
                        folder_.path() / "test.com", disk() / "IN.TXT"}},
                      Seconds(30), input);
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(CpmRunner, PrintsAndReturns) {
  const Captured captured = run(bdos(9, data) + bdos(2, '!'), "hello$");
  EXPECT_EQ(captured.output, "hello!");
  EXPECT_TRUE(captured.ending.succeeded());
}

TEST_F(CpmRunner, TheCommandLineIsTheFilesName) {
  // MVI A,'$'; STA 88h
  EXPECT_EQ(run(code({0x3E, '$', 0x32, 0x88, 0}) + bdos(9, 0x80)).output, "\x07 IN.TXT");
}

TEST_F(CpmRunner, TheBiosConsoleGivesOneReturnALineAndEndsWithItsInput) {
  // CONIN; MOV C,A; CONOUT; JMP 100h
  const Captured captured =
      run(bios(3) + code({0x4F}) + bios(4) + code({0xC3, 0, 1}), "", "a\r\nb\n");
  EXPECT_EQ(captured.output, "a\rb\r");
  EXPECT_TRUE(captured.ending.succeeded());
}

TEST_F(CpmRunner, NoKeyIsEverWaiting) {
  EXPECT_EQ(run(bios(2) + print_status() + bdos(11) + print_status(), "", "typed").output, "11");
}

TEST_F(CpmRunner, StopsAtTheInstructionLimitAndKeepsTheOutput) {
  const Captured captured = run(bdos(2, 'x') + code({0xC3, 8, 1}));  // JMP to itself
  EXPECT_EQ(captured.output, "x");
  EXPECT_EQ(captured.ending.code, 1);
  EXPECT_EQ(captured.errors, "reprdiff-cpm: stopped after 100000 instructions\n");
}

TEST_F(CpmRunner, NamesACallThatItLacks) {
  EXPECT_EQ(run(bdos(99)).errors, "reprdiff-cpm: BDOS function 99 is not provided\n");
}

TEST_F(CpmRunner, ReadsRecordsToTheEndOfAFile) {
  write_file(disk() / "IN.TXT", "first$" + std::string(122, ' ') + "second$");
  const std::string show_next = bdos(20, data) + print_status() + bdos(9, 0x80);
  EXPECT_EQ(
      run(bdos(15, data) + print_status() + show_next + show_next + bdos(20, data) + print_status(),
          control_block("IN      TXT"))
          .output,
      "11first1second2");
}

TEST_F(CpmRunner, WritesARandomRecord) {
  run(bdos(22, data) + bdos(26, data + 36) + bdos(34, data) + bdos(16, data),
      control_block("out     dat", 2) + std::string(128, 'x'));
  EXPECT_EQ(read_file(disk() / "OUT.DAT"), std::string(256, '\0') + std::string(128, 'x'));
}

TEST_F(CpmRunner, RenamesAndDeletes) {
  write_file(disk() / "OLD", "x");
  const std::string names =
      '\0' + std::string("OLD        ") + std::string(5, '\0') + "NEW        ";
  run(bdos(23, data), names);
  EXPECT_EQ(read_file(disk() / "NEW"), "x");
  run(bdos(19, data + 16), names);
  EXPECT_TRUE(std::filesystem::is_empty(disk()));
}

TEST_F(CpmRunner, ReachesNothingOutsideItsFolder) {
  write_file(outside(), "kept");
  std::filesystem::create_symlink(outside(), disk() / "LINK");
  std::string attempts;
  for (const int function : {15, 20, 22, 21, 19}) attempts += bdos(function, data) + print_status();
  // AE and AF are a point and a slash with the attribute bit set.
  for (const std::string name :
       {"../OUTSIDE ", "        /OU", "\xAE\xAE\xAFNEW     ", "LINK       "}) {
    EXPECT_EQ(run(attempts, control_block(name)).output, "02020") << name;
  }
  EXPECT_EQ(read_file(outside()), "kept");
  EXPECT_FALSE(std::filesystem::exists(outside().parent_path() / "NEW"));
}

TEST_F(CpmRunner, RefusesAProgramLargerThanMemory) {
  const Captured captured = run("", std::string(0x10000, '\0'));
  EXPECT_EQ(captured.ending.code, 2);
  EXPECT_TRUE(captured.errors.contains("too large")) << captured.errors;
}

}  // namespace
}  // namespace reprdiff::mbasic
