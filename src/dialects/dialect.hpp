#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "answer/probe.hpp"
#include "cases/migrated_literal.hpp"
#include "cases/surface.hpp"
#include "judge/rules.hpp"

// The whole interface between a dialect and the rest. The folder src/dialects/NAME defines
//
//     std::vector<Dialect> reprdiff::NAME::dialects();
//
// and the build adds it to the registry.

namespace reprdiff {

class JsonNode;

/// A stand-alone program that shows one case, and all that it should print.
struct Repro {
  SourceFile program;
  std::string expected_output;
};

/// A surface with what each stage needs to know of it.
struct Conversion {
  Surface surface;
  Rules rules;
  Wiring transports;
  /// Programs for `--repro`, most readable first. The first that really fails is kept.
  std::function<std::vector<Repro>(const Case&, const Result& expected)> repros;
};

/// The real implementation, as found on this machine.
struct Oracle {
  Implementation implementation;
  /// Takes the place of `implementation` for a dialect that is checked against a library.
  Reference model;
  std::string description;  ///< "CPython 3.11.2"
  Version version;
  std::string file;  ///< the file whose hash identifies it
  /// Other ways to write the same commands. A subject that is one of them is refused.
  std::vector<Implementation> aliases;
  /// More files that decide its answers, such as the C library. Reports record their hashes.
  std::vector<std::string> other_files;
  /// Types that it does not have on this machine. They are listed as not tested.
  std::vector<Type> lacked_types;
  /// If there is no oracle: why, and how to supply one. Nothing else is then set.
  std::string missing;
};

/// Says where an oracle is: --NAME on the command line, REPRDIFF_NAME in the environment, or
/// "oracles": {"NAME": ...} in the config. Dialects may share one.
struct OracleSetting {
  std::string name;
  std::string help;
  bool is_path = true;  ///< rather than a command
};

/// The settings that the user gave, by name.
using OracleSettings = std::map<std::string, std::string, std::less<>>;

struct Explanation {
  std::string label;
  std::string text;
};

struct Dialect {
  std::string name;         ///< "python"
  std::string oracle_name;  ///< "CPython"
  std::vector<Conversion> conversions;

  std::vector<OracleSetting> settings;
  /// Throws Error if a setting names something that cannot serve.
  std::function<Oracle(const OracleSettings&)> find_oracle;

  /// Optional: completes a subject that the user gave, or throws Error if it cannot work. Without
  /// it, a subject must take {src}. Not called for a filter.
  std::function<void(Implementation&)> adapt_subject;

  /// Optional: makes a surface that a user describes, as in a manifest. Its tables lie in `folder`.
  /// Throws Error.
  std::function<Conversion(const JsonNode& description, const std::string& folder)> own_surface;

  /// Endings of whole programs in this language, for `diff`: ".py".
  std::vector<std::string> extensions;
  /// Optional: fits a whole program to an implementation, say with CR LF and a closing SYSTEM.
  std::function<SourceFile(const Implementation&, SourceFile)> prepare_program;
  /// Optional: what a prepared program printed, without banners and prompts.
  std::function<std::string(const Implementation&, std::string)> program_output;
  /// Optional, for a language whose errors leave the exit status 0: whether all that a prepared
  /// program printed shows that it reached its end.
  std::function<bool(std::string_view output)> reached_end;
  /// Typed to a subject once it has a whole program, in case it only loads that.
  std::string program_input;

  /// Optional: more lines for `explain`, given the value as typed. None if it means nothing here.
  std::function<std::vector<Explanation>(std::string_view value, Type)> explain;

  /// Optional: reads the cases for `surface` from a table in the language's own files, by ending.
  /// Throws Error, naming `path` and the line.
  std::string table_extension;
  std::function<std::vector<Case>(const Surface&, const std::string& path, std::string_view text)>
      read_table;

  /// Optional, for `migrate`: what becomes of the literals in such a file that was written for the
  /// dialect `migrates_from`. Both dialects have the surfaces `parse` and `print`.
  std::string migrates_from;
  std::function<std::vector<MigratedLiteral>(std::string_view text)> migrate;
};

}  // namespace reprdiff
