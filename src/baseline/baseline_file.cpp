#include "baseline/baseline_file.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cases/json_file.hpp"
#include "dialects/registry.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// A line of pins ends after one in this many, chosen by its hash and not by its place.
constexpr std::size_t mean_pins_a_line = 32;

Kind read_kind(const JsonNode& node, std::string_view name) {
  const std::optional<Kind> kind = parse_kind(name);
  if (kind) return *kind;
  std::vector<std::string> names(kind_count);
  for (int at = 0; at < kind_count; ++at) names[at] = name_of(static_cast<Kind>(at));
  node.fail(std::format("unknown kind \"{}\"{}", printable(name, 40), suggestion(name, names)));
}

DesignRule read_rule(const JsonNode& node) {
  node.allow_keys({"surface", "type", "subject", "kind", "max_ulp", "reason"});
  DesignRule rule{.selector = node["surface"].text(),
                  .type = node.text_or_empty("type"),
                  .subject = node.text_or_empty("subject"),
                  .reason = node.text_or_empty("reason")};
  rule.selection = node.blame([&] {
    return select_surfaces({&rule.selector, 1}, {&rule.type, rule.type.empty() ? 0U : 1U});
  });
  if (node.has("kind")) rule.kind = read_kind(node["kind"], node["kind"].text());
  if (rule.kind == Kind::flaky) node.fail("no rule can accept flaky, since any answer would do");
  if (node.has("max_ulp")) rule.max_ulp = Ulps{node["max_ulp"].count()};
  if (!rule.kind && !rule.max_ulp) node.fail(R"(a by-design rule needs a "kind" or a "max_ulp")");
  if (trim(rule.reason).empty()) node.fail("a by-design rule needs a \"reason\"");
  return rule;
}

void read_id(const JsonNode& node, KnownFinding& known) {
  const std::string id = node.text();
  const std::vector<std::string_view> parts = split(id, '/');
  known.surface = find_surface(parts.front());
  const std::optional<Type> type = parts.size() == 3 ? parse_type(parts[1]) : std::nullopt;
  if (known.surface == nullptr || !type || std::ranges::count(known.surface->types, *type) == 0)
    node.fail(std::format("\"{}\" is no surface/type/kind", printable(id, 80)));
  known.type = *type;
  known.kind = read_kind(node, parts[2]);
}

KnownFinding read_known(const JsonNode& node) {
  node.allow_keys({"finding", "subject", "tables", "count", "reason", "example", "pins"});
  KnownFinding known{.subject = node["subject"].text(),
                     .reason = node.text_or_empty("reason"),
                     .example = node.text_or_empty("example")};
  read_id(node["finding"], known);
  for (const JsonNode& table : node.list("tables")) known.tables.push_back(table.text());
  for (const JsonNode& line : node["pins"].elements()) {
    const std::string pins = line.text();
    for (const std::string_view pin : split(pins, ' ')) {
      if (pin.size() != Pin::key_size + Pin::output_size ||
          pin.find_first_not_of(Pin::alphabet) != std::string_view::npos) {
        line.fail(std::format("\"{}\" is not a pin", printable(pin, 40)));
      }
      known.pins.insert(
          {std::string(pin.substr(0, Pin::key_size)), std::string(pin.substr(Pin::key_size))});
    }
  }
  // The count is what a reviewer reads, so it may not hide any pin.
  if (node["count"].count() != known.pins.size()) {
    node["count"].fail(std::format("the count is {}, but the entry has {}", node["count"].count(),
                                   format_count(known.pins.size(), "pin")));
  }
  return known;
}

std::string format_rule(const DesignRule& rule) {
  Json json = {{"surface", rule.selector}};
  if (!rule.type.empty()) json["type"] = rule.type;
  if (!rule.subject.empty()) json["subject"] = rule.subject;
  if (rule.kind) json["kind"] = name_of(*rule.kind);
  if (rule.max_ulp) json["max_ulp"] = rule.max_ulp->count;
  json["reason"] = rule.reason;
  return format_json(json);
}

std::string format_known(const KnownFinding& known) {
  std::vector<std::string> lines(1);
  for (const Pin& pin : known.pins) {
    lines.back() += (lines.back().empty() ? "" : " ") + pin.key + pin.output;
    if (Pin::alphabet.find(pin.key.back()) % mean_pins_a_line == 0) lines.emplace_back();
  }
  if (lines.back().empty()) lines.pop_back();
  const auto quote = [](const auto& value) { return format_json(Json(value)); };
  return std::format(
      "{{\"subject\": {}, \"finding\": {},{} \"count\": {},\n"
      "     \"reason\": {},\n"
      "     \"example\": {},\n"
      "     \"pins\": [\n      \"{}\"\n    ]}}",
      quote(known.subject), quote(known.id()),
      known.tables.empty() ? "" : " \"tables\": " + quote(known.tables) + ",", known.pins.size(),
      quote(known.reason), quote(known.example), join(lines, "\",\n      \""));
}

template <typename Entry>
std::string format_entries(const std::vector<Entry>& entries, std::string (*format)(const Entry&)) {
  std::vector<std::string> texts;
  std::ranges::transform(entries, std::back_inserter(texts), format);
  std::ranges::sort(texts);
  return texts.empty() ? "[]" : "[\n    " + join(texts, ",\n    ") + "\n  ]";
}

}  // namespace

Baseline parse_baseline(const std::string& path, const std::string& text) {
  const JsonNode root = JsonNode::parse(path, text, baseline_version);
  root.allow_keys({"version", "by_design", "known"});
  Baseline baseline;
  for (const JsonNode& rule : root.list("by_design")) baseline.rules.push_back(read_rule(rule));
  for (const JsonNode& known : root.list("known")) baseline.known.push_back(read_known(known));
  return baseline;
}

std::string format_baseline(const Baseline& baseline) {
  return std::format("{{\n  \"version\": {},\n  \"by_design\": {},\n  \"known\": {}\n}}\n",
                     baseline_version, format_entries(baseline.rules, format_rule),
                     format_entries(baseline.known, format_known));
}

}  // namespace reprdiff
