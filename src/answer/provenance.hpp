#pragma once

#include <map>
#include <string>

#include "answer/answerer.hpp"
#include "answer/implementation.hpp"

namespace reprdiff {

/// What a report records of an oracle or a subject, so that a result can be traced and repeated.
struct Provenance {
  struct ProbeUsed {
    std::string transport;
    std::string sha256;
  };

  std::string name;
  std::string version;
  std::string compile;
  std::string run;
  std::map<std::string, std::string> files;  ///< SHA-256 of each file that the commands name
  std::map<std::string, ProbeUsed> probes;   ///< by Target::name()

  /// Whether it is a model inside reprdiff, and no program or file of anybody's.
  bool is_our_own() const { return run.empty() && files.empty(); }
};

Provenance provenance_of(const Implementation& implementation,
                         const std::map<std::string, Connection>& connections);

/// Whether the two run the same programs, by content, with the same arguments in any order.
bool is_same_implementation(const Implementation& a, const Implementation& b);

/// Whether the program that `inner` starts first is named anywhere in the commands of `outer`, or
/// in a script that those name.
bool starts_program_of(const Implementation& outer, const Implementation& inner);

}  // namespace reprdiff
