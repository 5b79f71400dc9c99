#pragma once

#include <map>
#include <string>

#include "answer/runner.hpp"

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
  std::map<std::string, ProbeUsed> probes;   ///< by Link::name
};

Provenance provenance_of(const Runner& runner);

/// Whether the two run the same programs, by content, with the same arguments in any order.
bool is_same_implementation(const Implementation& a, const Implementation& b);

}  // namespace reprdiff
