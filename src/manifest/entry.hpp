#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cases/json_file.hpp"
#include "manifest/manifest.hpp"

// What the readers of a manifest's parts share. Every failure is an Error with file and line.

namespace reprdiff::manifest {

struct Definitions {
  std::map<std::string, JsonNode> bases;
  std::map<std::string, JsonNode> routes;
  std::optional<JsonNode> expr;
};

/// An object of a manifest, followed by the bases that it is `like`.
class Entry {
 public:
  /// Fails if the object has a key that is not in `keys`. Its bases may.
  Entry(const JsonNode& node, const Definitions& definitions, std::vector<std::string> keys);

  /// Adds a last base.
  void inherit(const JsonNode& base, const Definitions& definitions, int depth = 0);

  const JsonNode& node() const { return chain_.front(); }
  /// The object and its bases, in the order in which they count.
  const std::vector<JsonNode>& chain() const { return chain_; }
  std::optional<JsonNode> find(const std::string& key) const;
  /// Fails if the key is missing.
  JsonNode operator[](const std::string& key) const;

  /// These leave `value` alone if the key is missing.
  void read(const std::string& key, std::string& value) const;
  void read(const std::string& key, bool& value) const;
  void read(const std::string& key, std::vector<std::string>& value) const;

  /// As JsonNode::list().
  std::vector<JsonNode> list(const std::string& key) const;
  Layers variables() const;
  void add_files(const Folder& folder, FileTemplates& files) const;

 private:
  std::vector<JsonNode> chain_;
};

/// A string, or a list of lines.
Template read_template(const JsonNode& node);
/// The file that the node names.
Template read_file_template(const JsonNode& node, const Folder& folder);
/// A name that is safe in selectors, options and file names.
std::string read_name(const JsonNode& node);
Type read_type(const JsonNode& node);
/// The place of the node's text among `choices`.
std::size_t read_choice(const JsonNode& node, const std::string& key,
                        const std::vector<std::string>& choices);

/// The keys of a surface, and those that it shares with its routes.
std::vector<std::string> surface_keys();
std::vector<std::string> wording_keys();

/// Reads a surface of `manifest`, whose definitions and transports are set. Its tables lie in
/// `folder`.
SurfaceSpec read_surface(const Entry& entry, const Manifest& manifest, const Folder& folder);

}  // namespace reprdiff::manifest
