#pragma once

#include <gtest/gtest.h>

#include <format>
#include <string>

#include "support/cli.hpp"

namespace reprdiff::fpc {

/// For --where: leaves out the routes that take the largest programs.
inline const std::string without_constants = R"(not route contains "constant")";

/// For tests whose subject is FPC itself, made faulty.
class FaultyFpc : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("fpc"); }

  /// A compile command that edits the source with a sed script first, and can use the unit
  /// `faults`.
  std::string edited_by(const std::string& edit) const {
    const std::string script = std::format(
        "#!/bin/sh\nsed -i -E -f '{}' \"$1\" && exec fpc -Fafaults '-Fu{}' \"-FU$3\" \"-o$2\" "
        "\"$1\"\n",
        scratch.write("edit.sed", edit), source_path("tests/dialects/fpc"));
    return format_command({scratch.write_script("compile", script)}) + " {src} {exe} {dir}";
  }

  std::string renaming(const std::string& name, const std::string& other) const {
    return edited_by(std::format("s/\\b{}\\b/{}/g", name, other));
  }

  Scratch scratch;
};

}  // namespace reprdiff::fpc
