#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cases/surface.hpp"
#include "judge/rules.hpp"
#include "manifest/template.hpp"
#include "process/command.hpp"

// A manifest as it was read. docs/manifests.md gives the meaning of each member.

namespace reprdiff::manifest {

/// Variables, innermost first: an entry's own, and then those of its bases.
using Layers = std::vector<Variables>;
/// A name in the probe's folder, and its template.
using FileTemplates = std::vector<std::pair<std::string, Template>>;

struct TypeSpec {
  Layers variables;
  std::string encoding;
  std::string literal;
  std::string place;
};
using TypeSpecs = std::map<std::string, TypeSpec, std::less<>>;

/// An argument that is read, or without a name, one that must be `fixed`.
struct Argument {
  std::string name;
  std::string type;
  Arg fixed;
  friend bool operator==(const Argument&, const Argument&) = default;
};

struct Form {
  std::vector<Argument> args;
  Layers variables;
};

/// A route as it is usually written, or one of its fallbacks, with all that it takes from the
/// surface.
struct Wording {
  Layers variables;  ///< the fallback's and the route's
  std::vector<Form> forms;
  std::vector<std::string> constants;
  std::vector<std::string> transports;
  std::vector<std::string> environment;
  FileTemplates files;
  std::string group;
  bool is_bare = false;
  std::string limits;
};

struct Route {
  std::string name;  ///< empty if the surface names no routes
  std::vector<Type> types;
  std::vector<Wording> wordings;
};

struct SurfaceSpec {
  std::string name;  ///< without the dialect's
  std::string place;
  std::string summary;
  std::vector<Type> types;
  std::string input;    ///< the name of the type of x; empty for the case's type
  std::string returns;  ///< the same for the result
  Layers variables;
  std::vector<Route> routes;
  std::vector<Args> usual_args;
  std::vector<std::string> argument_names;
  std::vector<std::string> tables;
  std::optional<Promise> promise;
  std::string parser;
  bool has_aliases = false;
};

/// A proof for one type, as a surface that answers with its input.
struct ProofSpec {
  bool is_output = false;
  std::string type;
  std::string encoding;
  std::string host;  ///< the transport in whose probe it runs
  SurfaceSpec echo;

  bool has_constant() const { return !echo.routes.front().wordings.front().constants.empty(); }
};

enum class Wire { lines, source, binary, columns };

struct TransportSpec {
  std::string name;
  std::string place;
  Wire wire = Wire::lines;
  Template probe;
  FileTemplates files;
  TypeSpecs types;
  Layers variables;
  std::string separator = " ";
  std::size_t capacity = 1000;
  bool shares = true;
  std::string limits;
  bool is_blind = false;
  std::vector<ProofSpec> proofs;
};

struct OracleSpec {
  std::string name;
  std::string setting;
  bool has_option = false;  ///< a user's dialect is read too late to add an option
  std::string help;
  std::vector<std::string> programs;
  Command identify;
  std::string oldest;
  Command compile;
  Command run;
  std::vector<Command> aliases;
  std::vector<std::string> environment;
  std::string install;
};

struct ReproSpec {
  Template file;
  Template prints;
};

/// The files of a dialect, on disk or in the executable.
struct Folder {
  std::string path;
  bool is_built_in = false;

  /// With LF for line ends. Throws Error if it is missing or outside the folder.
  Template read(const std::string& file) const;
  /// Whether a relative path stays below its folder.
  static bool is_inside(const std::string& file);
};

/// The bases and named routes, which surfaces that are added later may use too.
struct Definitions;

/// The paths of the user's own files that Folder::read() has read.
std::vector<std::string>& user_files_read();

}  // namespace reprdiff::manifest

namespace reprdiff {

struct Manifest {
  manifest::Folder folder;
  std::string name;
  std::vector<std::string> extensions;
  manifest::OracleSpec oracle;
  manifest::Layers variables;
  manifest::TypeSpecs types;
  std::vector<manifest::TransportSpec> transports;
  std::vector<manifest::SurfaceSpec> surfaces;
  std::vector<manifest::ReproSpec> repros;
  std::vector<std::string> unsupported;
  std::string refusal;
  std::string digest;  ///< of a user's JSON files
  std::shared_ptr<const manifest::Definitions> definitions;

  /// `scope` must hold the manifest's own variables.
  std::string render(const manifest::Template& source, const manifest::Scope& scope) const;
  std::optional<std::string> evaluate(std::string_view variable,
                                      const manifest::Scope& scope) const;
};

}  // namespace reprdiff
