#include "dialects/dialect.hpp"

#include <format>
#include <utility>

#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/oracle.hpp"
#include "dialects/fpc/real.hpp"
#include "dialects/fpc/source.hpp"
#include "dialects/fpc/strings/source.hpp"
#include "judge/strings/samples.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"

namespace reprdiff::fpc {
namespace {

/// Bits only mean something if the type is what it is in FPC. The echo of a real shows that by
/// adding the bits of the number 3.
void check_layout(Result& echo) {
  if (echo.form != Result::Form::bits) return;
  const Format& format = format_of(echo.type);
  const Bits three = parse_bits(format, std::exchange(echo.text, "")).value_or(Bits{});
  if (three == nearest(format, Rational(3))) return;
  const std::string_view name = profile_of(echo.type).name;
  echo.set(Result::Form::not_delivered,
           three.low() == bits_of(3.0).low()
               ? std::format("{} is really a Double", name)
               : std::format("{} is not laid out as in FPC: it holds 3 as {}", name,
                             format_bits(format, three)));
}

/// The constants of an echo are written as those of a case are.
std::optional<std::string> echo_variable(const Case& item, std::string_view name) {
  if (name != "x.literal" || is_integer(item.type)) return std::nullopt;
  return is_real(item.type) ? real_literal(item) : strings::string_variable(item, name);
}

void adapt_proof(Proof& proof, std::string_view) {
  const Type type = proof.samples.front().type;
  const bool has_constants = proof.echo.embeds != 0;
  if (is_string(type) && type != Type::str && !has_constants) proof.samples = string_samples(type);
  if (proof.carries_text || !is_real(type)) return;
  proof.echo.decode = [decode = std::move(proof.echo.decode)](std::string_view line,
                                                              const Case& item, Result& out) {
    const bool is_whole = decode(line, item, out);
    check_layout(out);
    return is_whole;
  };
}

}  // namespace

std::vector<Dialect> dialects() {
  Hooks hooks{.echoes = {.variable = echo_variable},
              .adapt_proof = adapt_proof,
              .find_oracle = find_oracle};
  add_printing_hooks(hooks);
  add_reading_hooks(hooks);
  add_integer_hooks(hooks);
  add_token_hooks(hooks);
  add_expression_hooks(hooks);
  strings::add_hooks(hooks);
  return {make_dialect(built_in_manifest("fpc"), std::move(hooks))};
}

}  // namespace reprdiff::fpc
