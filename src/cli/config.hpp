#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

inline constexpr int config_version = 1;
inline constexpr const char* default_config_path = "reprdiff.json";

/// What a subject is held to. An empty member means the default.
struct Scope {
  std::vector<std::string> selectors;
  std::vector<std::string> types;
  std::vector<std::string> tables;
  std::string baseline;
  std::string requirement;  ///< these two as parse_demands() takes them
  std::string grammar;

  /// This scope, with each empty member taken from `defaults`.
  Scope over(const Scope& defaults) const;
};

struct Profile {
  Implementation implementation;
  Scope scope;
};

/// A reprdiff.json, with its relative paths made to work from the current folder.
struct Config {
  std::string path;
  Scope defaults;
  std::vector<Profile> subjects;  ///< with the defaults filled in
  OracleSettings oracles;
  bool requires_oracles = false;
  std::optional<Seconds> timeout;
};

/// Adds its dialects and surfaces to the registry. Throws Error, naming `path`, the line and the
/// cause.
Config parse_config(const std::string& path, const std::string& text);

/// A subject from the texts of its commands, of which one may be empty. Throws Error.
Implementation parse_subject(const std::string& compile, const std::string& run);

}  // namespace reprdiff
