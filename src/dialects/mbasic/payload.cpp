#include "dialects/mbasic/payload.hpp"

#include <algorithm>

#include "dialects/mbasic/arithmetic.hpp"
#include "dialects/mbasic/operation.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// The place of an operation among the statements of the probe, ordered by target, right operand
/// and operator.
Bits statement_number(const Operation& operation) {
  const auto place = [](Type type) {
    return std::ranges::find(number_types, type) - number_types.begin();
  };
  const std::size_t types =
      place(operation.target) * number_types.size() + place(operation.right_type);
  return widen(Type::i16, {types * operators.size() + operators.find(operation.symbol)});
}

}  // namespace

Payload payload_of(Intake intake, const Case& item) {
  if (intake >= Intake::text && intake != Intake::constants) return {{}, item.text};
  Payload payload{{widen(item.type, item.bits)}};
  if (intake == Intake::number_and_format) payload.text = item.text_arg(0);
  if (intake == Intake::operation) {
    const Operation operation = operation_of(item);
    payload.numbers.push_back(widen(operation.right_type, operation.right));
    payload.numbers.push_back(statement_number(operation));
  }
  return payload;
}

Bits widen(Type type, Bits bits) { return to_bits(to_double(to_real(type, bits))); }

std::array<unsigned, 4> words_of(Bits mbf64) {
  const auto word = [&](int shift) { return static_cast<unsigned>(mbf64.low() >> shift & 0xFFFF); };
  return {word(48), word(32), word(16), word(0)};
}

std::optional<Bits> parse_words(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ',');
  if (words.size() != 4) return std::nullopt;
  std::uint64_t bits = 0;
  for (const std::string_view word : words) {
    const std::optional<int> value = parse_integer<int>(trim(word));
    if (!value || *value < -0x8000 || *value > 0xFFFF) return std::nullopt;
    bits = bits << 16 | static_cast<std::uint16_t>(*value);
  }
  return widen(Type::mbf64, {bits});  // a computed zero keeps stray bits
}

}  // namespace reprdiff::mbasic
