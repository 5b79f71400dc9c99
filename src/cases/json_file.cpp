#include "cases/json_file.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr int deepest_located_value = 16;

std::string place_within(const std::string& parent, const std::string& step) {
  return parent + '\0' + step;
}

/// The line of each value, by its place. The parser gives no positions, but it reads its stream a
/// character at a time, so the stream does. Syntax errors are left to parse_json().
std::map<std::string, int> locate_values(const std::string& path, const std::string& text) {
  struct Open {
    std::string place;
    bool is_array;
    int size = 0;
  };
  std::map<std::string, int> lines;
  std::vector<Open> open;
  std::string place;
  std::istringstream in(text);
  std::streamoff counted = 0;
  int line = 1;
  const auto note = [&](int depth, Json::parse_event_t event, Json& parsed) {
    using Event = Json::parse_event_t;
    if (depth > deepest_located_value || event == Event::object_end || event == Event::array_end)
      return true;
    const std::streamoff last_read =
        std::streamoff(in.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)) - 1;
    line += static_cast<int>(std::count(text.begin() + counted, text.begin() + last_read, '\n'));
    counted = last_read;
    open.resize(depth);
    if (event == Event::key) {
      place = place_within(open.back().place, parsed.get<std::string>());
      if (lines.contains(place))
        throw Error("{}:{}: the key {} is given twice", path, line, printable(parsed.dump(), 60));
    } else if (!open.empty() && open.back().is_array) {
      place = place_within(open.back().place, std::to_string(open.back().size++));
    }
    lines.emplace(place, line);
    if (event == Event::object_start || event == Event::array_start)
      open.push_back({place, event == Event::array_start});
    return true;
  };
  std::ignore = Json::parse(in, note, false);
  return lines;
}

}  // namespace

struct JsonNode::Source {
  std::string path;
  std::map<std::string, int> lines;
  std::unique_ptr<Json> root;
};

JsonNode::JsonNode(std::shared_ptr<const Source> source, const Json& value, std::string place,
                   std::string name)
    : source_(std::move(source)),
      value_(&value),
      place_(std::move(place)),
      name_(std::move(name)) {}

JsonNode JsonNode::parse(const std::string& path, const std::string& text, int version) {
  const auto source = std::make_shared<Source>(Source{path, locate_values(path, text)});
  try {
    source->root = std::make_unique<Json>(parse_json(text));
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
  JsonNode root(source, *source->root, "", "the file");
  root.require(root.value_->is_object(), "an object");
  if (!root.has("version")) root.fail(std::format("\"version\": {} is missing", version));
  if (const std::uint64_t found = root["version"].count();
      found == 0 || std::cmp_greater(found, version)) {
    root["version"].fail(std::format("this is version {}, and this reprdiff reads up to version {}",
                                     found, version));
  }
  return root;
}

JsonNode JsonNode::labelled(const std::string& label, const Json& value) {
  const auto source = std::make_shared<Source>(Source{label, {}, std::make_unique<Json>(value)});
  return {source, *source->root, "", "it"};
}

void JsonNode::fail(std::string_view message) const { throw Error("{}: {}", place(), message); }

std::string JsonNode::place() const {
  if (source_->lines.empty()) return source_->path;
  return std::format("{}:{}", source_->path, source_->lines.at(place_));
}

void JsonNode::require(bool holds, std::string_view expectation) const {
  if (holds) return;
  fail(std::format("{} must be {}, not {}", name_, expectation,
                   printable(format_json(*value_), 40)));
}

void JsonNode::allow_keys(const std::vector<std::string>& keys) const {
  for (const std::string& key : this->keys()) {
    if (std::ranges::count(keys, key) > 0) continue;
    const std::string hint = suggestion(key, keys);
    (*this)[key].fail(
        std::format("unknown key \"{}\"{}", printable(key, 40),
                    hint.empty() ? "; the keys here are: " + join(keys, ", ") : hint));
  }
}

bool JsonNode::has(const std::string& key) const { return value_->contains(key); }

JsonNode JsonNode::operator[](const std::string& key) const {
  if (!has(key)) fail(std::format("\"{}\" is missing", key));
  return {source_, value_->at(key), place_within(place_, key), '"' + printable(key, 40) + '"'};
}

std::vector<std::string> JsonNode::keys() const {
  require(value_->is_object(), "an object");
  std::vector<std::string> all;
  for (const auto& member : value_->items()) all.push_back(member.key());
  return all;
}

std::vector<JsonNode> JsonNode::elements() const {
  require(value_->is_array(), "a list");
  std::vector<JsonNode> all;
  for (const Json& element : *value_) {
    all.push_back(
        {source_, element, place_within(place_, std::to_string(all.size())), "each of " + name_});
  }
  return all;
}

std::string JsonNode::text() const {
  require(value_->is_string(), "a string");
  return *value_;
}

std::uint64_t JsonNode::count() const {
  require(value_->is_number_unsigned(), "a whole number");
  return *value_;
}

double JsonNode::number() const {
  require(value_->is_number(), "a number");
  return *value_;
}

bool JsonNode::boolean() const {
  require(value_->is_boolean(), "true or false");
  return *value_;
}

std::string JsonNode::text_or_empty(const std::string& key) const {
  return has(key) ? (*this)[key].text() : "";
}

std::vector<JsonNode> JsonNode::list(const std::string& key) const {
  if (!has(key)) return {};
  return value_->at(key).is_string() ? std::vector{(*this)[key]} : (*this)[key].elements();
}

std::string with_line_ends_of(const std::string& old_text, const std::string& text) {
  return old_text.contains("\r\n") ? fill_in(text, {{"\n", "\r\n"}}) : text;
}

}  // namespace reprdiff
