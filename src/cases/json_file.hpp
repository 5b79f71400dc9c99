#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "cases/case_line.hpp"
#include "util/error.hpp"

namespace reprdiff {

/// A value in a JSON file that people edit. Every failure is an Error that names file and line.
class JsonNode {
 public:
  /// The top object of a file, whose "version" must be `version` or an earlier one.
  static JsonNode parse(const std::string& path, const std::string& text, int version);

  /// A value that is in no file. `label` stands for its place in messages.
  static JsonNode labelled(const std::string& label, const Json& value);

  [[noreturn]] void fail(std::string_view message) const;

  /// "FILE:LINE".
  std::string place() const;
  const Json& json() const { return *value_; }

  /// Calls `task`, and gives any Error from it this value's place.
  template <typename Task>
  auto blame(const Task& task) const {
    try {
      return task();
    } catch (const Error& error) {
      fail(error.what());
    }
  }

  /// Fails unless this is an object with no other keys, suggesting the nearest.
  void allow_keys(const std::vector<std::string>& keys) const;
  bool has(const std::string& key) const;
  /// Fails if the key is missing.
  JsonNode operator[](const std::string& key) const;

  /// These fail for a value of another type.
  std::vector<std::string> keys() const;
  std::vector<JsonNode> elements() const;
  std::string text() const;
  std::uint64_t count() const;
  double number() const;
  bool boolean() const;

  /// The text under a key, or "" if the key is missing.
  std::string text_or_empty(const std::string& key) const;
  /// The elements under a key: none if it is missing, and the value itself if that is a string.
  std::vector<JsonNode> list(const std::string& key) const;

 private:
  struct Source;
  JsonNode(std::shared_ptr<const Source> source, const Json& value, std::string place,
           std::string name);
  void require(bool holds, std::string_view expectation) const;

  std::shared_ptr<const Source> source_;
  const Json* value_;
  std::string place_;  ///< the keys and indexes that lead here
  std::string name_;   ///< for messages
};

/// `text`, whose lines end in LF, with CR LF if the file that it replaces has those.
std::string with_line_ends_of(const std::string& old_text, const std::string& text);

}  // namespace reprdiff
