#include "dialects/c/integers/casts.hpp"

#include <array>
#include <format>

#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "dialects/c/printf.hpp"
#include "judge/integers/rules.hpp"

namespace reprdiff::c {
namespace {

constexpr std::array cast_targets{Type::i32, Type::u32, Type::i64, Type::u64,
                                  Type::i16, Type::u16, Type::i8,  Type::u8};

void model_integer_to_float(const Case& item, Version /*version*/, Result& out) {
  const Type target = result_type_of(item);
  out.set_bits(target, nearest(format_of(target), Rational(integer_of(item))));
}

void add_integers_to_cast(Case item, const std::function<void(const Case&)>& add) {
  std::vector<Integer> values = boundary_integers();
  values.append_range(integers_hard_for(format_of(result_type_of(item))));
  for (const Integer& value : values) {
    if (!can_hold(item.type, value)) continue;
    set_integer(item, value);
    add(item);
  }
}

/// Nothing for a value that no type of 64 bits could hold.
std::optional<Integer> whole_part(const Case& item) {
  const Unpacked value = unpack(item.format(), item.bits);
  if (value.is_special() || value.exponent + bit_length(value.significand) > 64)
    return std::nullopt;
  return round_to_integer(exact_value(item.format(), value), Rounding::down);
}

std::string check_float_to_integer(const Case& item) {
  const std::optional<Integer> whole = whole_part(item);
  const std::optional<Type> target = parse_type(item.text_arg(0));
  if (whole && target && can_hold(*target, *whole)) return check_c_value(item);
  return std::format("C does not define the cast of a value that {} cannot hold", item.text_arg(0));
}

void model_float_to_integer(const Case& item, Version /*version*/, Result& out) {
  set_integer(out, Type::bigint, whole_part(item).value_or(0));
}

void add_floats_to_cast(Case item, const std::function<void(const Case&)>& add) {
  for (const Bits bits : floats_near_integers(item.format())) {
    item.bits = bits;
    for (const Type target : cast_targets) {
      item.args = {std::string(name_of(target))};
      add(item);
    }
  }
}

/// Moves a value that the target cannot hold into its range, keeping the significand.
void draw_cast_target(Random& random, Case& item) {
  const Type target = random.pick(cast_targets);
  item.args = {std::string(name_of(target))};
  if (check_float_to_integer(item).empty()) return;
  const Format& format = item.format();
  const bool is_signed = can_hold(target, -1);
  const Unpacked value = unpack(format, item.bits);
  const int length = random.between(0, format_of(target).width - (is_signed ? 1 : 0));
  const Uint128 top = Uint128{1} << (format.precision - 1);
  item.bits = pack(format, {Category::finite, is_signed && value.negative, value.significand | top,
                            length - format.precision});
}

}  // namespace

SurfaceHooks integer_to_float_hooks() {
  return {.reference = model_integer_to_float, .complete = [](Conversion& conversion) {
            conversion.surface.case_rules = {add_integers_to_cast};
            conversion.surface.generators = integer_generators();
            conversion.surface.only_own_generators = true;
            conversion.rules = integer_to_number_rules();
          }};
}

SurfaceHooks float_to_integer_hooks() {
  return {.reference = model_float_to_integer, .complete = [](Conversion& conversion) {
            conversion.surface.check = check_float_to_integer;
            conversion.surface.case_rules = {add_floats_to_cast};
            conversion.surface.draw_args = draw_cast_target;
            conversion.rules = float_to_integer_rules();
          }};
}

}  // namespace reprdiff::c
