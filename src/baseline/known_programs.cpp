#include "baseline/known_programs.hpp"

#include <format>
#include <nlohmann/json.hpp>

#include "cases/json_file.hpp"
#include "util/text.hpp"

namespace reprdiff {

KnownProgram read_known_program(const JsonNode& node) {
  node.allow_keys({"subject", "file", "reason", "example", "pin"});
  KnownProgram known{.subject = node["subject"].text(),
                     .file = node["file"].text(),
                     .reason = node.text_or_empty("reason"),
                     .example = node.text_or_empty("example"),
                     .pin = node["pin"].text()};
  if (known.pin.empty() || !parse_hex(known.pin)) node["pin"].fail("a program's pin is hex digits");
  return known;
}

std::string format_known_program(const KnownProgram& known) {
  const auto quote = [](const std::string& text) { return format_json(Json(text)); };
  return std::format(
      "{{\"subject\": {}, \"file\": {}, \"pin\": {},\n"
      "     \"reason\": {},\n"
      "     \"example\": {}}}",
      quote(known.subject), quote(known.file), quote(known.pin), quote(known.reason),
      quote(known.example));
}

}  // namespace reprdiff
