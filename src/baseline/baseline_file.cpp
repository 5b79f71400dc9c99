#include "baseline/baseline_file.hpp"

#include <algorithm>
#include <format>
#include <nlohmann/json.hpp>
#include <span>

#include "baseline/releases.hpp"
#include "cases/json_file.hpp"
#include "dialects/registry.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t most_pins_a_line = 7;

Kind read_kind(const JsonNode& node, std::string_view name) {
  const std::optional<Kind> kind = parse_kind(name);
  if (kind) return *kind;
  std::vector<std::string> names(kind_count);
  for (int at = 0; at < kind_count; ++at) names[at] = name_of(static_cast<Kind>(at));
  node.fail(std::format("unknown kind \"{}\"{}", printable(name, 40), suggestion(name, names)));
}

DesignRule read_rule(const JsonNode& node) {
  node.allow_keys({"surface", "type", "subject", "where", "kind", "max_ulp", "reason"});
  DesignRule rule{.selector = node["surface"].text(),
                  .type = node.text_or_empty("type"),
                  .subject = node.text_or_empty("subject"),
                  .where = node.text_or_empty("where"),
                  .reason = node.text_or_empty("reason")};
  if (node.has("where"))
    rule.condition = node["where"].blame([&] { return parse_condition(rule.where); });
  rule.selection = node.blame([&] {
    return select_surfaces({&rule.selector, 1}, {&rule.type, rule.type.empty() ? 0U : 1U});
  });
  if (node.has("kind")) rule.kind = read_kind(node["kind"], node["kind"].text());
  if (rule.kind == Kind::flaky) node.fail("no rule can accept flaky, since any answer would do");
  if (node.has("max_ulp")) rule.max_ulp = Ulps{node["max_ulp"].count()};
  if (!rule.kind && !rule.max_ulp && rule.condition.is_empty())
    node.fail(R"(a by-design rule needs a "kind", a "max_ulp" or a "where")");
  if (trim(rule.reason).empty()) node.fail("a by-design rule needs a \"reason\"");
  return rule;
}

void read_id(const JsonNode& node, KnownFinding& known) {
  const std::string id = node.text();
  const std::vector<std::string_view> parts = split(id, '/');
  const std::optional<Type> type = parts.size() == 3 ? parse_type(parts[1]) : std::nullopt;
  if (!type) node.fail(std::format("\"{}\" is no surface/type/kind", printable(id, 80)));
  known.target = {std::string(parts[0]), *type};
  known.kind = read_kind(node, parts[2]);
}

KnownFinding read_known(const JsonNode& node) {
  node.allow_keys({"finding", "subject", "tables", "count", "reason", "example", "pins"});
  KnownFinding known{.reason = node.text_or_empty("reason"),
                     .example = node.text_or_empty("example")};
  read_id(node["finding"], known);
  for (const JsonNode& subject : node.list("subject")) known.subjects.insert(subject.text());
  if (known.subjects.empty()) node.fail("the entry names no \"subject\"");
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
  if (!rule.where.empty()) json["where"] = rule.where;
  if (rule.kind) json["kind"] = name_of(*rule.kind);
  if (rule.max_ulp) json["max_ulp"] = rule.max_ulp->count;
  json["reason"] = rule.reason;
  return format_json(json);
}

/// Halves the pins by the bits of their hashes, and not by their places, until each part fits a
/// line. So a pin that comes or goes disturbs no line but its own.
void append_pin_lines(std::span<const std::string> pins, std::size_t bit,
                      std::vector<std::string>& lines) {
  if (pins.empty()) return;
  if (pins.size() <= most_pins_a_line) return lines.push_back(join(pins, " "));
  const auto middle = std::ranges::partition_point(pins, [&](const std::string& pin) {
    return (Pin::alphabet.find(pin[bit / 6]) >> (5 - bit % 6) & 1) == 0;
  });
  append_pin_lines({pins.begin(), middle}, bit + 1, lines);
  append_pin_lines({middle, pins.end()}, bit + 1, lines);
}

std::string format_known(const KnownFinding& known) {
  std::vector<std::string> pins;
  pins.reserve(known.pins.size());
  for (const Pin& pin : known.pins) pins.push_back(pin.key + pin.output);
  std::vector<std::string> lines;
  append_pin_lines(pins, 0, lines);
  const auto quote = [](const auto& value) { return format_json(Json(value)); };
  return std::format(
      "{{\"finding\": {}, \"subject\": {},{} \"count\": {},\n"
      "     \"reason\": {},\n"
      "     \"example\": {},\n"
      "     \"pins\": [\n      \"{}\"\n    ]}}",
      quote(known.id()),
      known.subjects.size() == 1 ? quote(*known.subjects.begin()) : quote(known.subjects),
      known.tables.empty() ? "" : " \"tables\": " + quote(known.tables) + ",", known.pins.size(),
      quote(known.reason), quote(known.example), join(lines, "\",\n      \""));
}

template <typename Entries, typename Format>
std::string format_entries(const Entries& entries, Format format,
                           std::string_view brackets = "[]") {
  std::vector<std::string> texts;
  std::ranges::transform(entries, std::back_inserter(texts), format);
  std::ranges::sort(texts);
  if (texts.empty()) return std::string(brackets);
  return std::format("{}\n    {}\n  {}", brackets[0], join(texts, ",\n    "), brackets[1]);
}

}  // namespace

Baseline parse_baseline(const std::string& path, const std::string& text) {
  const JsonNode root = JsonNode::parse(path, text, baseline_version);
  root.allow_keys({"version", "by_design", "known", "programs", "updated_by"});
  Baseline baseline{.is_of_first_release = root["version"].count() == 1,
                    .digest = sha256(fill_in(text, {{"\r\n", "\n"}}))};
  for (const JsonNode& rule : root.list("by_design")) baseline.rules.push_back(read_rule(rule));
  for (const JsonNode& known : root.list("known")) baseline.known.push_back(read_known(known));
  for (const JsonNode& program : root.list("programs"))
    baseline.programs.push_back(read_known_program(program));
  for (const KnownFinding& known : baseline.known) {
    for (const std::string& subject : known.subjects) {
      if (baseline.is_of_first_release) baseline.releases[subject] = first_release;
    }
  }
  if (root.has("updated_by")) {
    for (const std::string& subject : root["updated_by"].keys())
      baseline.releases[subject] = root["updated_by"][subject].text();
  }
  return baseline;
}

std::string format_baseline(const Baseline& baseline) {
  const auto format_release = [](const auto& release) {
    return format_json(Json(release.first)) + ": " + format_json(Json(release.second));
  };
  std::vector<std::string> members = {
      std::format("\"version\": {}", baseline_version),
      "\"by_design\": " + format_entries(baseline.rules, format_rule),
      "\"known\": " + format_entries(baseline.known, format_known),
      "\"updated_by\": " + format_entries(baseline.releases, format_release, "{}")};
  if (!baseline.programs.empty())
    members.push_back("\"programs\": " + format_entries(baseline.programs, format_known_program));
  return "{\n  " + join(members, ",\n  ") + "\n}\n";
}

}  // namespace reprdiff
