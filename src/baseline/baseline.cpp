#include "baseline/baseline.hpp"

#include <format>

#include "cases/case_line.hpp"
#include "judge/finding.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Six bits from each of the first bytes of the SHA-256.
std::string short_hash(std::string_view text, std::size_t size) {
  std::string hash = *parse_hex(sha256(text).substr(0, 2 * size));
  for (char& byte : hash) byte = Pin::alphabet[byte & 63];
  return hash;
}

Pin pin_for(const std::string& question, const Result& actual, Type type) {
  return {
      short_hash(question, Pin::key_size),
      short_hash(question + format_result_line(without_message(actual), type), Pin::output_size)};
}

bool is_matter_of_digits(Kind kind) {
  return kind == Kind::too_few_digits || kind == Kind::wrong_digits || kind == Kind::misrounded ||
         kind == Kind::not_shortest || kind == Kind::not_closest || kind == Kind::tie;
}

}  // namespace

Result without_message(const Result& result) {
  constexpr std::string_view refusal = "does not compile";
  Result bare = result;
  if (!result.is_answer()) bare.text.clear();
  if (result.form == Result::Form::error && result.text.starts_with(refusal)) bare.text = refusal;
  return bare;
}

Pin pin_of(const Case& item, const Result& actual) {
  return pin_for(format_case_line(item), actual, item.type);
}

Pin route_pin_of(const Case& item, const Result& actual) {
  const Surface& surface = *item.surface;
  return pin_for(std::format("{}/{}/{}", surface.name, name_of(item.type),
                             item.route == 0 ? "" : surface.routes.at(item.route)),
                 actual, item.type);
}

std::string KnownFinding::id() const { return finding_id(*surface, type, kind); }

bool DesignRule::covers(const Comparison& comparison, const Diagnosis& diagnosis) const {
  if (!selection.includes(comparison.item)) return false;
  if (kind ? diagnosis.kind != *kind : !is_matter_of_digits(diagnosis.kind)) return false;
  if (!max_ulp) return true;
  // A distance says nothing of what comes back beside the bits, such as an error code.
  const bool differs_otherwise = comparison.actual.form == Result::Form::bits &&
                                 comparison.actual.text != comparison.expected.text;
  return diagnosis.ulps && *diagnosis.ulps <= *max_ulp && !differs_otherwise;
}

}  // namespace reprdiff
