#include "dialects/c/integers/printing.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <format>

#include "cases/common_rules.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "cases/pairwise.hpp"
#include "dialects/c/format_string.hpp"
#include "dialects/c/printf_rules.hpp"
#include "judge/integers/rules.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

struct IntegerSpec : PrintfSpec {
  std::string_view modifier;

  bool is_signed() const { return conversion == 'd' || conversion == 'i'; }
  int base() const {
    const char letter = to_lower(conversion);
    return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
  }
};

/// Nothing unless the format is one integer conversion.
std::optional<IntegerSpec> parse_integer_spec(std::string_view format) {
  if (!consume(format, "%")) return std::nullopt;
  std::string_view end = format.substr(std::ranges::find_if(format, is_letter) - format.begin());
  const std::size_t end_size = end.size();
  const std::optional<PrintfSpec> spec = consume_printf_spec(format);
  if (!spec || format.size() >= end_size) return std::nullopt;
  IntegerSpec whole{*spec, consume_length(end)};
  if (end.size() != 1 || !std::string_view("diouxXbB").contains(end)) return std::nullopt;
  whole.conversion = end.front();
  return whole;
}

IntegerSpec integer_spec_of(const Case& item) {
  return parse_integer_spec(item.text_arg(0)).value_or(IntegerSpec{});
}

std::string check_integer_format(Type type, std::string_view format) {
  const std::optional<IntegerSpec> spec = parse_integer_spec(format);
  if (!spec) {
    return "the format must be %[flags][width][.precision][length], then one of d i o u x X b B";
  }
  if (std::max<int>({spec->width, spec->precision.value_or(0), static_cast<int>(format.size())}) >
      max_precision) {
    return std::format("the format's width, precision or length is over {}", max_precision);
  }
  if (spec->alternate && spec->base() == 10) return "C does not define the flag # for d, i and u";
  const bool narrows_an_int = spec->modifier.starts_with('h') && format_of(type).width == 32;
  if (narrows_an_int || fits_length(type, spec->modifier)) return "";
  return std::format("the length modifier {} does not fit {}", spec->modifier, name_of(type));
}

void model_integer_printf(const Case& item, Version /*version*/, Result& out) {
  IntegerSpec spec = integer_spec_of(item);
  const int width = spec.modifier == "hh" ? 8 : spec.modifier == "h" ? 16 : item.format().width;
  const bool negative = spec.is_signed() && (item.bits.value >> (width - 1) & 1) != 0;
  const auto magnitude =
      static_cast<std::uint64_t>((negative ? -item.bits.value : item.bits.value) & low_mask(width));

  std::array<char, 64> buffer{};
  std::string_view digits(buffer.data(),
                          std::to_chars(buffer.begin(), buffer.end(), magnitude, spec.base()).ptr);
  if (magnitude == 0) digits = "";
  int zeros = std::max(spec.precision.value_or(1) - static_cast<int>(digits.size()), 0);
  if (spec.alternate && spec.base() == 8) zeros = std::max(zeros, 1);

  std::string& text = out.start_text();
  if (spec.is_signed()) append_printf_sign(text, spec, negative);
  if (spec.alternate && spec.base() != 8 && magnitude != 0) (text += '0') += spec.conversion;
  const std::size_t prefix = text.size();
  text.append(zeros, '0').append(digits);
  if (spec.conversion == 'X') text = to_upper(text);
  spec.zero = spec.zero && !spec.precision;
  pad_printf_field(text, 0, prefix, spec);
}

/// %b came with C23. An older library refuses it, or copies the letter.
bool lacks_binary_conversion(const Comparison& seen) {
  const IntegerSpec spec = integer_spec_of(seen.item);
  return spec.base() == 2 && (seen.actual.form == Result::Form::error ||
                              seen.actual.text.ends_with("[printf failed]") ||
                              trim(seen.actual.text).ends_with(spec.conversion));
}

Choices lengths_for(Type type) {
  return format_of(type).width == 32 ? Choices{"", "h", "hh"} : Choices{"ll", "l", "j", "z", "t"};
}

Choices conversions_for(Type type) {
  const bool is_signed = type == Type::i32 || type == Type::i64;
  return is_signed ? Choices{"d", "i"} : Choices{"u", "x", "X", "o", "b", "B"};
}

/// Any three parts of a format meet, since faults tend to need a flag, a precision and a letter.
std::vector<Args> covering_integer_formats(Type type) {
  Choices formats = covering_texts(
      {{"%"},
       {"", "-"},
       {"", "+"},
       {"", " "},
       conversions_for(type).front() == "d" ? Choices{""} : Choices{"", "#"},
       {"", "0"},
       {"", "1", "2", "5", "12", "30"},
       {"", ".", ".0", ".1", ".2", ".4", ".25"},
       lengths_for(type),
       conversions_for(type)},
      3, [&](const std::string& format) { return check_integer_format(type, format).empty(); });
  formats.append_range(unusual_formats(conversions_for(type).front()));
  return as_argument_lists(formats);
}

void add_printed_boundaries(Case item, const std::function<void(const Case&)>& add) {
  const auto add_all = [&](const std::string& format, const std::vector<Integer>& values) {
    item.args = {format};
    for (const Integer& value : values) {
      if (!can_hold(item.type, value)) continue;
      set_integer(item, value);
      add(item);
    }
  };
  for (const std::string& conversion : conversions_for(item.type)) {
    for (const std::string& length : lengths_for(item.type))
      add_all("%" + length + conversion, word_edge_integers());
    add_all("%" + conversion, conversion == "d" || conversion == "u"
                                  ? boundary_integers()
                                  : integers_in_base(conversion == "o" ? 8 : 16));
  }
}

void draw_integer_format(Random& random, Case& item) {
  const char conversion = random.pick(
      std::string_view(item.type == Type::i32 || item.type == Type::i64 ? "ddi" : "uuxxXoobB"));
  item.args.resize(1);
  std::string& format = item.reset_text_arg(0);
  format += '%';
  const bool is_decimal = std::string_view("diu").contains(conversion);
  append_run(random, format, is_decimal ? "-+ 0" : "-+ 0##", random.pick({0, 0, 1, 2, 4}));
  const auto draw_count = [&] { return random.between(0, random.pick({3, 12, 24, 70, 600})); };
  if (random.one_in(2)) append_integer(format, draw_count() + 1);
  if (random.one_in(3)) {
    format += '.';
    if (!random.one_in(8)) append_integer(format, draw_count());
  }
  format += item.format().width == 32 ? random.pick({"", "", "h", "hh"})
                                      : random.pick({"ll", "l", "j", "z", "t"});
  format += conversion;
}

Cause ignores_short_lengths() {
  return {"ignores the length modifiers h and hh", [](const Comparison& seen) {
            Case other = seen.item;
            other.args = {fill_in(seen.item.text_arg(0), {{"h", ""}})};
            Result predicted;
            model_integer_printf(other, {}, predicted);
            return same_answer(predicted, seen.actual);
          }};
}

}  // namespace

SurfaceHooks integer_printf_hooks() {
  return {
      .reference = model_integer_printf, .complete = [](Conversion& conversion) {
        Surface& surface = conversion.surface;
        surface.check = [](const Case& item) {
          return check_integer_format(item.type, item.text_arg(0));
        };
        surface.case_rules = {argument_rule(covering_integer_formats), add_printed_boundaries};
        surface.draw_args = draw_integer_format;
        surface.generators = integer_generators();
        surface.only_own_generators = true;

        conversion.rules =
            integer_printing_rules([](const Case& item) { return integer_spec_of(item).base(); });
        conversion.rules.tolerates = lacks_binary_conversion;
        conversion.rules.causes.insert(conversion.rules.causes.begin(), ignores_short_lengths());
        add_printf_faults(conversion.rules, model_integer_printf);
      }};
}

}  // namespace reprdiff::c
