#pragma once

#include <string>

namespace reprdiff {

class JsonNode;

/// A whole program that `diff` accepts for as long as both runs stay as they are.
struct KnownProgram {
  std::string subject;
  std::string file;  ///< as seen from the baseline's folder
  std::string reason;
  std::string example;  ///< for people
  std::string pin;      ///< as ProgramDiff::pin
};

/// Throws Error, naming the file and the line.
KnownProgram read_known_program(const JsonNode& node);

std::string format_known_program(const KnownProgram& known);

}  // namespace reprdiff
