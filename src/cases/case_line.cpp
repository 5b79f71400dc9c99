#include "cases/case_line.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr int max_json_depth = 32;

/// The key that holds each Result::Form.
const std::vector<std::string> form_keys = {
    "text",  "bits",  "error",       "crash",         "hang",     "no-output", "flaky",
    "flaky", "flaky", "unsupported", "not-delivered", "untested", "untested"};

const std::string& string_at(const Json& object, const char* key) {
  if (!object.at(key).is_string()) throw Error("\"{}\" must be a string", key);
  return object.at(key).get_ref<const std::string&>();
}

void put_text(Json& object, const std::string& text) {
  if (is_utf8(text)) {
    object["text"] = text;
  } else {
    object["bytes"] = format_hex(text);
  }
}

std::string text_from(const Json& object) {
  if (object.contains("text") && object.contains("bytes"))
    throw Error("give \"text\" or \"bytes\", not both");
  if (object.contains("text")) return string_at(object, "text");
  const std::optional<std::string> bytes = parse_hex(string_at(object, "bytes"));
  if (!bytes) throw Error("\"bytes\" must be pairs of hex digits");
  return *bytes;
}

Bits bits_from(const Json& object, Type type) {
  if (!is_number(type)) throw Error("{} has no \"bits\"", name_of(type));
  std::string_view digits = string_at(object, "bits");
  consume_ignoring_case(digits, "0x");
  const std::optional<Bits> bits = parse_bits(format_of(type), digits);
  if (!bits) {
    throw Error("\"bits\" must be {} hex digits for {}, not \"{}\"", format_of(type).width / 4,
                name_of(type), printable(digits, 40));
  }
  return *bits;
}

Type type_from(const Json& object) {
  const std::optional<Type> type = parse_type(string_at(object, "type"));
  if (!type) throw Error("unknown type \"{}\"", printable(string_at(object, "type"), 40));
  return *type;
}

Json args_to_json(const Args& args) {
  Json list = Json::array();
  for (const Arg& arg : args) {
    list.push_back(nullptr);
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) list.back() = *integer;
    if (const auto* text = std::get_if<std::string>(&arg))
      list.back() = is_utf8(*text) ? Json(*text) : Json{{"bytes", format_hex(*text)}};
  }
  return list;
}

Args args_from(const Json& list) {
  if (!list.is_array()) throw Error("\"args\" must be a list, such as [\"%.2f\"] or [0,3]");
  Args args;
  for (const Json& arg : list) {
    if (arg.is_string()) {
      args.emplace_back(arg.get<std::string>());
    } else if (arg.is_number_integer() &&
               (!arg.is_number_unsigned() || arg.get<std::int64_t>() >= 0)) {
      args.emplace_back(arg.get<std::int64_t>());
    } else if (arg.is_object() && arg.size() == 1 && arg.contains("bytes")) {
      args.emplace_back(text_from(arg));
    } else if (arg.is_null()) {
      args.emplace_back();
    } else {
      throw Error("an argument must be a string, a 64-bit integer or null, not {}",
                  printable(format_json(arg), 40));
    }
  }
  return args;
}

void read_surface(const Json& object, const Selection& selection, Case& item) {
  if (!object.contains("surface")) {
    if (selection.chosen.size() != 1) throw Error("the case names no \"surface\"");
    item.surface = selection.chosen.front().surface;
    return;
  }
  const std::string& name = string_at(object, "surface");
  for (const Surface* surface : selection.known) {
    if (const std::optional<int> route = route_named(*surface, name)) {
      item.surface = surface;
      item.route = *route;
      return;
    }
  }
  std::vector<std::string> names;
  for (const Surface* surface : selection.known) names.push_back(surface->name);
  throw Error("unknown surface \"{}\"{}", printable(name, 60), suggestion(name, names));
}

void read_type(const Json& object, const Selection& selection, Case& item) {
  std::vector<Type> types = item.surface->types;
  if (object.contains("type")) {
    std::erase_if(types, [type = type_from(object)](Type other) { return other != type; });
  } else if (types.size() > 1) {
    const auto selected = std::ranges::find(selection.chosen, item.surface, &Selected::surface);
    if (selected != selection.chosen.end()) types = selected->types;
    if (types.size() > 1 && object.contains("bits")) {
      std::erase_if(types, [&](Type type) {
        return !is_number(type) || !parse_bits(format_of(type), string_at(object, "bits"));
      });
    }
  }
  if (types.size() != 1) {
    std::vector<std::string> names;
    for (const Type type : item.surface->types) names.emplace_back(name_of(type));
    throw Error("{} needs a \"type\" out of: {}", item.surface->name, join(names, ", "));
  }
  item.type = types.front();
}

void read_route(const Json& object, Case& item) {
  const std::vector<std::string>& routes = item.surface->routes;
  const auto route = std::ranges::find(routes, to_lower(string_at(object, "route")));
  if (route == routes.end()) {
    throw Error("{} has no route \"{}\"{}", item.surface->name,
                printable(string_at(object, "route"), 40),
                routes.empty() ? "" : "; it has: " + join(routes, ", "));
  }
  item.route = route - routes.begin();
}

}  // namespace

Json parse_json(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  const auto watch = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > max_json_depth) throw Error("JSON nested deeper than {} levels", max_json_depth);
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event == Json::parse_event_t::key &&
        !open_objects.back().insert(parsed.get<std::string>()).second) {
      throw Error("the key {} is given twice", printable(parsed.dump(), 60));
    }
    return true;
  };
  try {
    return Json::parse(text, watch);
  } catch (const Json::exception& error) {
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    consume(message, "parse error at ");
    if (!text.contains('\n')) consume(message, "line 1, ");
    throw Error("bad JSON: {}", printable(message, 240));
  }
}

std::string format_json(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void require_keys(const Json& object, const std::vector<std::string>& keys) {
  if (!object.is_object())
    throw Error("expected a JSON object, not {}", printable(format_json(object), 40));
  for (const auto& entry : object.items()) {
    if (std::ranges::count(keys, entry.key()) == 0) {
      throw Error("unknown key \"{}\"{}", printable(entry.key(), 40),
                  suggestion(entry.key(), keys));
    }
  }
}

Json case_to_json(const Case& item) {
  Json object = {{"surface", item.surface->name}, {"type", name_of(item.type)}};
  if (item.surface->input == Medium::bits) {
    object["bits"] = format_bits(item.format(), item.bits);
  } else {
    put_text(object, item.text);
  }
  if (!item.args.empty()) object["args"] = args_to_json(item.args);
  if (item.route != 0) object["route"] = item.surface->routes.at(item.route);
  return object;
}

Json result_to_json(const Result& result, Type type) {
  Json object = Json::object();
  if (result.form == Result::Form::text) {
    put_text(object, result.text);
  } else if (result.form == Result::Form::bits) {
    object["bits"] = format_bits(format_of(result.type), result.bits);
    if (result.type != type) object["type"] = name_of(result.type);
    if (!result.text.empty()) object["detail"] = result.text;
  } else {
    object[form_keys.at(static_cast<std::size_t>(result.form))] = result.text;
  }
  return object;
}

Result result_from_json(const Json& json, const Case& item) {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all = form_keys;
    all.insert(all.end(), {"bytes", "type", "detail"});
    return all;
  }();
  require_keys(json, keys);
  Result result;
  if (json.contains("bits") && json.size() == 1U + json.count("type") + json.count("detail")) {
    const Type type = json.contains("type") ? type_from(json) : item.type;
    result.set_bits(type, bits_from(json, type),
                    json.contains("detail") ? string_at(json, "detail") : "");
    return result;
  }
  const std::string key = json.size() == 1 ? json.begin().key() : "";
  const auto form = std::ranges::find(form_keys, key == "bytes" ? "text" : key);
  if (form == form_keys.end())
    throw Error("a result needs one of \"text\", \"bytes\", \"bits\" and \"error\"");
  result.set(static_cast<Result::Form>(form - form_keys.begin()),
             key == "bytes" ? text_from(json) : string_at(json, key.c_str()));
  return result;
}

Row row_from_json(const Json& json, const Selection& selection) {
  static const std::vector<std::string> keys = {"surface", "type", "bits",  "text",
                                                "bytes",   "args", "route", "expect"};
  require_keys(json, keys);
  Row row;
  Case& item = row.item;
  read_surface(json, selection, item);
  read_type(json, selection, item);
  if (json.contains("route")) read_route(json, item);
  const bool takes_bits = item.surface->input == Medium::bits;
  if (json.contains("bits") != takes_bits ||
      (json.contains("text") || json.contains("bytes")) == takes_bits) {
    throw Error("{} takes its input as \"{}\"", item.surface->name, takes_bits ? "bits" : "text");
  }
  if (takes_bits) {
    item.bits = bits_from(json, item.type);
  } else {
    item.text = text_from(json);
  }
  if (json.contains("args")) item.args = args_from(json.at("args"));
  if (const std::string fault = fault_in(item); !fault.empty()) {
    throw Error("{}: {}", item.surface->name, fault);
  }
  if (json.contains("expect")) row.expect = result_from_json(json.at("expect"), item);
  return row;
}

std::optional<Row> parse_case_line(std::string_view line, const Selection& selection) {
  const Json json = parse_json(line);
  if (!json.contains("recorded")) return row_from_json(json, selection);
  if (json.at("recorded") != recorded_table_format)
    throw Error("this table was recorded in a newer format");
  return std::nullopt;
}

Args parse_args(std::string_view text) { return args_from(parse_json(text)); }

std::string parse_json_string(std::string_view text) {
  const Json json = parse_json(text);
  if (!json.is_string()) throw Error("expected a quoted string");
  return json.get<std::string>();
}

std::string format_case_line(const Case& item, const Result* expect) {
  Json object = case_to_json(item);
  if (expect != nullptr) object["expect"] = result_to_json(*expect, item.type);
  return format_json(object);
}

std::string format_result_line(const Result& result, Type type) {
  return format_json(result_to_json(result, type));
}

std::string format_args(const Args& args) { return format_json(args_to_json(args)); }

}  // namespace reprdiff
