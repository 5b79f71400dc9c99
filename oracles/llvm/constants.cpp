#include "constants.hpp"

#include <algorithm>
#include <array>

#include "dialects/llvm/types.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm_helper {

Constants::Constants(const CApi& api)
    : api_(api), context_(api.create_context()), builder_(api.create_builder(context_)) {}

Constants::~Constants() {
  api_.dispose_builder(builder_);
  api_.dispose_context(context_);
}

std::string Constants::take_message(char* message) const {
  std::string text = message;
  api_.dispose_message(message);
  return text;
}

Ref Constants::parse_module(const std::string& source) {
  Ref buffer = api_.create_buffer(source.c_str(), source.size(), "", 1);
  Ref module = nullptr;
  char* message = nullptr;
  const bool is_refused = api_.parse_module(context_, buffer, &module, &message) != 0;
  if (!api_.parser_takes_buffer) api_.dispose_buffer(buffer);
  if (!is_refused) return module;
  diagnostic_ = take_message(message);
  diagnostic_.resize(std::min(diagnostic_.find('\n'), diagnostic_.size()));
  return nullptr;
}

Ref Constants::parse(Type type, std::string_view literal) {
  // Without the alignment, 1.0cold would pass as a literal and an attribute.
  source_.assign("@v = global ").append(llvm::ir_type(type).name).append(" ");
  Ref module = parse_module(source_.append(literal).append(", align 1"));
  if (module == nullptr) return nullptr;
  Ref constant = api_.initializer(api_.first_global(module));
  api_.dispose_module(module);
  return constant;
}

std::optional<std::string> Constants::reprint(const std::string& source) {
  Ref module = parse_module(source);
  if (module == nullptr) return std::nullopt;
  return take_message(api_.print_module(module));  // the context disposes of the module
}

std::string Constants::print(Ref constant) const {
  std::string typed = take_message(api_.print_value(constant));
  return typed.erase(0, typed.find(' ') + 1);
}

Ref Constants::integer(int width, Bits bits) const {
  const std::array words = {bits.low(), bits.high()};
  return api_.integer(api_.integer_type(context_, width), width > 64 ? 2 : 1, words.data());
}

Ref Constants::from_bits(Type type, Bits bits) {
  if (type == Type::ppc128) {
    return parse(type, "0xM" + format_bits(formats::ppc128, llvm::swap_words(bits)));
  }
  const Function<Ref(Ref)> type_in_context(api_.library, llvm::ir_type(type).c_api_function);
  return api_.bitcast(integer(format_of(type).width, bits), type_in_context(context_));
}

std::optional<Bits> Constants::to_bits(Type type, Ref constant) {
  const int width = format_of(type).width;
  Ref whole = api_.as_integer(api_.bitcast(constant, api_.integer_type(context_, width)));
  if (whole == nullptr) return type == Type::ppc128 ? pair_to_bits(constant) : std::nullopt;
  if (width <= 64) return Bits{api_.integer_value(whole)};
  const auto low_word = [&](Ref value) -> Uint128 {
    return api_.integer_value(api_.truncate(builder_, value, api_.integer_type(context_, 64), ""));
  };
  Ref high = api_.shift_right(builder_, whole, integer(width, {64}), "");
  return Bits{low_word(high) << 64 | low_word(whole)};
}

// A context holds one constant for each bit pattern, so a guess is right if it gives the same
// pointer. Arithmetic guesses a valid pair; any other is printed in hex.
std::optional<Bits> Constants::pair_to_bits(Ref constant) {
  const auto is_right = [&](Bits guess) { return from_bits(Type::ppc128, guess) == constant; };
  const std::string printed = print(constant);
  if (printed.size() > 3) {
    if (const auto digits = parse_bits(formats::ppc128, std::string_view(printed).substr(3))) {
      const Bits guess = printed.starts_with("0xM") ? llvm::swap_words(*digits) : *digits;
      if (is_right(guess)) return guess;
    }
  }
  int inexact = 0;
  const double leading = api_.real_value(constant, &inexact);
  Ref rest = api_.subtract(builder_, constant, api_.real(api_.type_of(constant), leading), "");
  const Uint128 quiet = llvm::quiet_bit(formats::f64);  // reading a NaN may have set it
  for (const Uint128 first : {bits_of(leading).value, bits_of(leading).value ^ quiet}) {
    for (const double second : {api_.real_value(rest, &inexact), 0.0, -0.0}) {
      const Bits guess{bits_of(second).value << 64 | first};
      if (is_right(guess)) return guess;
    }
  }
  return std::nullopt;
}

}  // namespace reprdiff::llvm_helper
