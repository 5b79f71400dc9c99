#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/error.hpp"

// The templates of docs/manifests.md.

namespace reprdiff::manifest {

struct Template {
  std::string text;
  std::string place;  ///< for messages: "lua/manifest.json:12", or the path of a whole file
  bool is_file = false;
  bool is_plain = false;  ///< whether its braces are only text
};

using Variables = std::map<std::string, Template, std::less<>>;

struct Frame;
/// Where names are looked up, innermost first.
using Scope = std::vector<std::shared_ptr<const Frame>>;

/// Some of the names of a scope. Each member is optional.
struct Frame {
  /// Values that are used as they are, and never read as templates.
  std::function<std::optional<std::string>(std::string_view name)> value;
  const Variables* variables = nullptr;
  std::function<std::optional<std::vector<Scope>>(std::string_view name)> list;
  /// Scopes whose names are reached as "member.name".
  std::map<std::string, Scope, std::less<>> members;
};

void add_frame(Scope& scope, Frame frame);
/// The variables must outlive the scope.
void add_variables(Scope& scope, const std::vector<Variables>& layers);
void add_values(Scope& scope, std::map<std::string, std::string, std::less<>> values);

struct MissingVariable : Error {
  MissingVariable(std::string_view place, std::string_view name)
      : Error("{}: the variable \"{}\" is not defined", place, name) {}
};

/// Gives the template of {{>file}}, or throws Error.
using ReadTemplate = std::function<Template(const std::string& file)>;

/// Throws MissingVariable, or Error for a malformed template.
std::string render(const Template& source, const Scope& scope, const ReadTemplate& read);

/// The value of a variable, or nothing if the scope lacks it.
std::optional<std::string> evaluate(std::string_view name, const Scope& scope,
                                    const ReadTemplate& read);

}  // namespace reprdiff::manifest
