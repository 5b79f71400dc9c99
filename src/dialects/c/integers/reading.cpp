#include "dialects/c/integers/reading.hpp"

#include "cases/common_rules.hpp"
#include "dialects/c/integers/numeral.hpp"
#include "dialects/c/integers/texts.hpp"
#include "dialects/c/reading_status.hpp"
#include "dialects/c/traits.hpp"
#include "judge/integers/rules.hpp"
#include "number/integer.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

int strtol_base(const Case& item) { return item.integer_arg(0); }

std::string check_strtol(const Case& item) {
  const int base = strtol_base(item);
  if (base != 0 && (base < 2 || base > max_base)) return "the base must be 0, or 2 to 36";
  return check_c_string(item);
}

void model_strtol(const Case& item, Version glibc, Result& out) {
  const IntegerNumeral numeral =
      scan_integer(item.text, strtol_base(item), !has_trait(glibc, Trait::no_binary_prefix));
  const bool is_signed = item.type == Type::i64;
  out.set_bits(item.type, {numeral.saturated(is_signed)});
  append_status(out.text, item, {numeral.end, !numeral.fits(64, is_signed)});
}

/// 0b is a prefix in C23, and is none in C17.
bool conforms_as_strtol(const Comparison& seen) {
  Result allowed;
  for (const Version standard : {Version{}, with_trait(Trait::no_binary_prefix)}) {
    model_strtol(seen.item, standard, allowed);
    if (same_answer(allowed, seen.actual)) return true;
  }
  return false;
}

bool takes_a_bare_prefix(const Comparison& seen) {
  const std::size_t end = status_of(seen.item, seen.expected).end;
  const std::size_t actual_end = status_of(seen.item, seen.actual).end;
  return end > 0 && equal_ignoring_case(seen.item.text.substr(end - 1, 2), "0x") &&
         seen.actual.bits == Bits{} && (actual_end == end + 1 || actual_end == 0);
}

bool stops_at_the_overflow(const Comparison& seen) {
  const ReadingStatus expected = status_of(seen.item, seen.expected);
  const ReadingStatus actual = status_of(seen.item, seen.actual);
  if (!expected.is_out_of_range || actual.end >= expected.end) return false;
  const std::string_view read = std::string_view(seen.item.text).substr(0, actual.end + 1);
  return !scan_integer(read, strtol_base(seen.item), true).fits(64, seen.item.type == Type::i64);
}

void add_strtol_cases(Case item, const std::function<void(const Case&)>& add) {
  const auto add_all = [&](int base, const std::vector<std::string>& texts) {
    item.args = {base};
    for (const std::string& text : texts) {
      item.text = text;
      add(item);
    }
  };
  const std::vector<std::string> shapes = integer_shapes();
  for (const int base : {10, 0, 16, 8, 2, 36}) add_all(base, shapes);
  for (int base = 2; base <= max_base; ++base) add_all(base, texts_in_base(base));
  add_all(10, decimal_boundaries());
}

void draw_strtol_case(std::uint64_t /*index*/, Random& random, Case& item) {
  const int base = random.one_in(3) ? random.between(2, max_base) : random.pick({0, 10, 16, 8, 2});
  item.args = {base};
  item.text.clear();
  append_integer_spelling(random, base, random.pick({64, 64, 66, 200}), item.text);
  damage_text(random, item.text);
}

void model_atoi(const Case& item, Version /*version*/, Result& out) {
  const std::uint64_t value = scan_integer(item.text, 10, false).saturated(true);
  out.set_bits(item.type, {value & low_mask(item.format().width)});
}

/// C does not say what atoi does with a number that is out of range.
bool overflows_atoi(const Comparison& seen) {
  return !scan_integer(seen.item.text, 10, false).fits(seen.item.format().width, true);
}

void draw_atoi_case(std::uint64_t /*index*/, Random& random, Case& item) {
  item.text.clear();
  append_integer_spelling(random, 10, item.format().width, item.text);
  damage_text(random, item.text);
}

}  // namespace

SurfaceHooks strtol_hooks() {
  return {
      .reference = model_strtol, .complete = [](Conversion& conversion) {
        Surface& surface = conversion.surface;
        surface.follows_version = true;
        surface.check = check_strtol;
        surface.finish_parse = add_library_status;
        surface.case_rules = {add_strtol_cases};
        surface.generators = {{"spellings", draw_strtol_case, true}};
        surface.only_own_generators = true;

        Rules& rules = conversion.rules = integer_reading_rules(strtol_base);
        rules.tolerates = conforms_as_strtol;
        rules.causes.push_back({"stops reading where the value overflows", stops_at_the_overflow});
        rules.causes.push_back(
            {"takes 0x for a prefix when no digit follows", takes_a_bare_prefix});
        add_status_faults(rules);
      }};
}

SurfaceHooks atoi_hooks() {
  return {.reference = model_atoi, .complete = [](Conversion& conversion) {
            Surface& surface = conversion.surface;
            surface.check = check_c_string;
            surface.case_rules = {text_rule(integer_shapes), text_rule(decimal_boundaries)};
            surface.generators = {{"spellings", draw_atoi_case}};
            surface.only_own_generators = true;
            conversion.rules = integer_reading_rules([](const Case&) { return 10; });
            conversion.rules.tolerates = overflows_atoi;
          }};
}

}  // namespace reprdiff::c
