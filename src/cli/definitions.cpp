#include "cli/definitions.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cases/definitions.hpp"
#include "cases/json_file.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {

void Definitions::declare(Options& options, bool takes_expression) {
  options.group("Your own surfaces");
  options.option("--dialect", "DIR", folders_, "Load the dialect in this folder; may be repeated");
  if (!takes_expression) return;
  options.option("--expr", "CODE", expression_,
                 "Test only this expression in x, whose type --type gives, as DIALECT.expr");
  options.option("--returns", "TYPE", returns_, "The type of its result; by default text");
  options.option("--prelude", "CODE", prelude_, "Imports or helpers for it");
}

void Definitions::add_dialects() {
  for (const std::string& folder : folders_) dialect_names_.push_back(add_dialect(folder).name);
}

std::string Definitions::add_expression(const std::vector<std::string>& selectors,
                                        const std::vector<std::string>& types, bool needs_dialect) {
  if (!has_expression()) {
    if (!returns_.empty() || !prelude_.empty())
      throw Error("--returns and --prelude go with --expr");
    if (!needs_dialect && !types.empty()) throw Error("--type goes with --expr here");
    return "";
  }
  if (!is_utf8(expression_) || !is_utf8(prelude_))
    throw Error("--expr and --prelude must be UTF-8");
  Json json = {{"expr", expression_}};
  if (!types.empty()) json["type"] = types;
  if (!returns_.empty()) json["returns"] = to_lower(returns_);
  if (!prelude_.empty()) json["prelude"] = prelude_;
  const JsonNode description = JsonNode::labelled("--expr", json);

  if (!needs_dialect) {
    std::string fault;
    bool is_added = false;
    for (const Dialect& dialect : all_dialects()) {
      try {
        add_surface(dialect.name + ".expr", description);
        is_added = true;
      } catch (const Error& error) {
        if (dialect.own_surface) fault = error.what();
      }
    }
    if (!is_added) throw Error("{}", fault);
    return "";
  }

  std::vector<std::string> names;
  for (const std::string& selector : selectors) {
    const std::string name = dialect_named(selector.substr(0, selector.find('.'))).name;
    if (!std::ranges::contains(names, name)) names.push_back(name);
  }
  if (names.size() != 1) {
    throw Error("--expr is in the language of one dialect{}; name it, as in: python --expr 'x * 3'",
                names.empty() ? "" : ", not " + join(names, " and "));
  }
  return surface_name_ = add_surface(names.front() + ".expr", description).name;
}

void Definitions::add_to_config(Json& config) const {
  for (const std::string& folder : folders_) {
    Json& dialects = config["dialects"];
    if (dialects.is_string()) dialects = Json::array({dialects});
    if (!std::ranges::contains(dialects, Json(folder))) dialects.push_back(folder);
  }
  if (!surface_name_.empty())
    config["surfaces"][surface_name_] = parse_json(definition_of(*find_surface(surface_name_)));
}

Command Definitions::replay_words() const {
  Command words;
  for (const std::string& folder : folders_) words.insert(words.end(), {"--dialect", folder});
  if (has_expression()) words.insert(words.end(), {"--expr", expression_});
  if (!returns_.empty()) words.insert(words.end(), {"--returns", returns_});
  if (!prelude_.empty()) words.insert(words.end(), {"--prelude", prelude_});
  return words;
}

}  // namespace reprdiff
