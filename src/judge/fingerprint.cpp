#include "judge/fingerprint.hpp"

#include <functional>
#include <string_view>
#include <utility>

#include "util/random.hpp"

namespace reprdiff {
namespace {

std::uint64_t mixed_with(std::uint64_t hash, std::uint64_t word) {
  return Random::mix(hash + word + 0x9E3779B97F4A7C15);
}

std::uint64_t mixed_with(std::uint64_t hash, Bits bits) {
  return mixed_with(bits.high() == 0 ? hash : mixed_with(hash, bits.high()), bits.low());
}

std::uint64_t mixed_with(std::uint64_t hash, std::string_view text) {
  return text.empty() ? hash : mixed_with(hash, std::hash<std::string_view>()(text));
}

std::uint64_t mixed_with(std::uint64_t hash, const Args& args) {
  for (const Arg& arg : args) {
    hash = mixed_with(hash, arg.index());
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) hash = mixed_with(hash, *integer);
    if (const auto* text = std::get_if<std::string>(&arg)) hash = mixed_with(hash, *text);
  }
  return hash;
}

std::uint64_t hash_of_input(const Case& item, std::uint8_t route) {
  const std::uint64_t stream = std::to_underlying(item.type) << 8 | route;
  return mixed_with(mixed_with(stream * 0xD6E8FEB86659FD93, item.bits), item.text);
}

}  // namespace

std::uint64_t input_fingerprint(const Case& item) { return hash_of_input(item, 0); }

std::uint64_t arguments_fingerprint(const Case& item) { return mixed_with(0, item.args); }

std::uint64_t fingerprint(const Case& item) {
  return mixed_with(hash_of_input(item, item.route), item.args);
}

std::uint64_t fingerprint(const Case& item, const Result& actual) {
  const std::uint64_t hash = mixed_with(fingerprint(item), std::to_underlying(actual.form));
  return actual.is_answer() ? mixed_with(mixed_with(hash, actual.bits), actual.text) : hash;
}

}  // namespace reprdiff
