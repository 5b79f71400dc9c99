#include "baseline/pin.hpp"

#include <format>

#include "cases/case_line.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Six bits from each of the first bytes of the SHA-256.
std::string short_hash(std::string_view text, std::size_t size) {
  std::string hash = parse_hex(sha256(text).substr(0, 2 * size)).value_or("");
  for (char& byte : hash) byte = Pin::alphabet[byte & 63];
  return hash;
}

Pin pin_for(const std::string& question, const Result& actual, Type type) {
  // A result line calls a varying answer flaky, which here is a crash of no particular case.
  const std::string output = actual.form == Result::Form::varying
                                 ? "varying"
                                 : format_result_line(without_message(actual), type);
  return {short_hash(question, Pin::key_size), short_hash(question + output, Pin::output_size)};
}

}  // namespace

Result without_message(const Result& result) {
  constexpr std::string_view refusal = "does not compile";
  Result bare = result;
  if (!result.is_answer()) bare.text.clear();
  if (result.is_compile_error) bare.text = refusal;
  return bare;
}

Pin pin_of(const Case& item, const Result& actual) {
  return pin_for(format_case_line(item), actual, item.type);
}

std::string pin_key_of(const Case& item) {
  return short_hash(format_case_line(item), Pin::key_size);
}

Pin route_pin_of(const Case& item, Result::Form form) {
  const Surface& surface = *item.surface;
  return pin_for(std::format("{}/{}/{}", surface.name, name_of(item.type),
                             item.route == 0 ? "" : surface.routes.at(item.route)),
                 {.form = form}, item.type);
}

std::vector<Pin> pins_accepting(const Case& item, const Result& actual) {
  using enum Result::Form;
  if (actual.form == unsteady || !actual.was_asked()) return {};
  const std::string line = format_case_line(item);
  std::vector<Pin> pins = {pin_for(line, actual, item.type)};
  // Garbage may come out the same twice, and reading it may crash.
  if (actual.is_answer() || actual.form == crash)
    pins.push_back(pin_for(line, {.form = varying}, item.type));
  if (actual.form == flaky || actual.form >= unsupported)
    pins.push_back(route_pin_of(item, actual.form));
  return pins;
}

}  // namespace reprdiff
