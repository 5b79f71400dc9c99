#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "cases/integer_value.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/integers.hpp"
#include "dialects/fpc/val.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"

// Where a number ends in the source. The text is a literal, and the argument is what follows it
// with no blank between. Each statement in oracles/fpc/integers.json leaves the literal's value.

namespace reprdiff::fpc {
namespace {

/// A real may stand before the first nine only.
constexpr auto followers =
    std::to_array<std::string_view>({"+", "-", "{", "(*", "//", "then", "else", "end", "until",
                                     "div", "and", "or", "xor", "shl", "..", ".)"});
constexpr std::size_t followers_of_reals = 9;

std::span<const std::string_view> followers_of(Type type) {
  return std::span(followers).first(is_real(type) ? followers_of_reals : followers.size());
}

/// Whether the scanner takes the first letter of the keyword for a hex digit, or for the start of
/// an exponent. What is left of the keyword then does not compile.
bool swallows(std::string_view number, char letter) {
  if (number.starts_with('$')) return digit_value(letter) < 16;
  return letter == 'e' && number.find_first_of("&%eE") == std::string_view::npos;
}

void token_reference(const Case& item, Version, Result& out) {
  if (swallows(item.text, item.text_arg(0).front())) return out.set_error(compile_error);
  const std::optional<Bits> bits =
      is_real(item.type) ? literal(item.text, item.type) : integer_literal(item.text, item.type);
  out.set_bits(item.type, bits.value_or(Bits{}));
}

std::string check_token(const Case& item) {
  constexpr std::size_t longest = 9;
  if (!std::ranges::contains(followers_of(item.type), item.text_arg(0)))
    return "a real cannot stand before that";
  const bool is_plain = item.text.size() <= longest && !item.text.starts_with('-');
  if (is_real(item.type)) {
    if (is_plain && is_literal(item.text) &&
        !unpack(item.format(), literal(item.text, item.type).value_or(Bits{})).is_special())
      return "";
  } else if (is_plain && is_integer_literal(item.text) &&
             can_hold(Type::i32, to_integer(val_integer(item.text, Type::u64).bits.value))) {
    return "";
  }
  return "the text must be a finite literal of at most 9 characters, with no sign, that fits 31 "
         "bits if it is an integer";
}

/// Every kind of number before everything that may follow. A case that does not compile costs a
/// build, so only a few of those are kept.
void add_token_cases(Case item, const std::function<void(const Case&)>& add) {
  const auto add_kind = [&](std::initializer_list<const char*> numbers) {
    for (const char* const& number : numbers) {
      item.text = number;
      for (const std::string_view follower : followers_of(item.type)) {
        item.args = {std::string(follower)};
        const bool may_fail =
            &number == numbers.begin() && (follower == "else" || follower == "div");
        if (may_fail || !swallows(number, follower.front())) add(item);
      }
    }
  };
  if (is_real(item.type)) return add_kind({"1.5", "2", "1e2", "2.5E-1", "1e+0"});
  add_kind({"12", "0", "007", "&17", "%101"});
  add_kind({"$1E", "$a", "$10"});
}

void draw_token(std::uint64_t, Random& random, Case& item) {
  const auto append_digits_of = [&](int base, int most) {
    append_run(random, item.text, digit_characters.substr(0, base), random.between(1, most));
  };
  item.text = is_real(item.type) ? "" : random.pick({"", "", "$", "&", "%"});
  const int base = item.text == "$" ? 16 : item.text == "&" ? 8 : item.text == "%" ? 2 : 10;
  append_digits_of(base, is_real(item.type) ? 2 : 7);
  if (is_real(item.type) && random.one_in(2)) {
    item.text += '.';
    append_digits_of(10, 2);
  }
  if (is_real(item.type) && random.one_in(2)) {
    item.text += random.pick({"e", "E", "e+", "E-"});
    append_digits_of(10, 2);
  }
  const std::string_view follower = random.pick(followers_of(item.type));
  item.args = {std::string(swallows(item.text, follower.front()) ? "then" : follower)};
}

}  // namespace

void add_token_hooks(Hooks& hooks) {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    surface.check = check_token;
    surface.argument_names = {"operation"};
    surface.only_own_generators = true;
    surface.generators = {{"spellings", draw_token, true}};
    surface.case_rules = {add_token_cases};
  };
  hooks.surfaces["token"] = {
      .reference = token_reference, .complete = complete, .goes_alone = is_refused};
}

}  // namespace reprdiff::fpc
