#include "dialects/python/format_spec.hpp"

#include <algorithm>
#include <functional>

#include "number/printf.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

constexpr Version first_with_z{3, 11};
constexpr Version first_with_fraction_grouping{3, 14};

char consume_one_of(std::string_view& text, std::string_view choices) {
  if (text.empty() || !choices.contains(text.front())) return 0;
  const char found = text.front();
  text.remove_prefix(1);
  return found;
}

bool is_in_other_base(const FormatSpec& spec) {
  return std::string_view("boxX").contains(spec.type);
}

/// Zeros that pad to `width` are grouped too, and one more is added rather than start with a comma.
void group_whole(std::string& text, int digits, const FormatSpec& spec, int width) {
  const int interval = is_in_other_base(spec) ? 4 : 3;
  const int room = width - (static_cast<int>(text.size()) - digits);
  const int padded = std::max(digits, room - (room - 1) / (interval + 1));
  text.insert(0, padded - digits, '0');
  for (int at = padded - interval; at > 0; at -= interval) text.insert(at, 1, spec.grouping);
}

void append_fill(std::string& text, std::string_view fill, int count) {
  for (; count > 0; --count) text += fill;
}

}  // namespace

std::optional<FormatSpec> parse_format_spec(std::string_view text, Version version,
                                            std::string_view types) {
  FormatSpec spec;
  std::string_view after_fill = text;
  if (!text.empty()) consume_code_point(after_fill);
  const bool has_fill =
      !after_fill.empty() && std::string_view("<>=^").contains(after_fill.front());
  if (has_fill) {
    spec.fill = text.substr(0, text.size() - after_fill.size());
    text = after_fill;
  }
  spec.align = consume_one_of(text, "<>=^");
  spec.sign = consume_one_of(text, "+- ");
  spec.drops_negative_zero = version >= first_with_z && consume(text, "z");
  spec.alternate = consume(text, "#");
  if (!has_fill && consume(text, "0")) {
    spec.fill = "0";
    if (spec.align == 0) spec.align = '=';
  }
  spec.width = consume_count(text).value_or(0);
  spec.grouping = consume_one_of(text, ",_");
  if (consume(text, ".")) {
    spec.precision = consume_count(text);
    if (version >= first_with_fraction_grouping)
      spec.fraction_grouping = consume_one_of(text, ",_");
    if (!spec.precision && spec.fraction_grouping == 0) return std::nullopt;
  }
  spec.type = consume_one_of(text, types);
  const bool groups_by_locale_too =
      spec.type == 'n' && (spec.grouping != 0 || spec.fraction_grouping != 0);
  const bool cannot_group =
      (spec.grouping != 0 && spec.type == 'c') || (spec.grouping == ',' && is_in_other_base(spec));
  if (!text.empty() || groups_by_locale_too || cannot_group) return std::nullopt;
  return spec;
}

void write_number_field(std::string_view lead, std::string& body, std::size_t digits,
                        const FormatSpec& spec, Result& out) {
  const int room = spec.width - static_cast<int>(lead.size());
  if (spec.grouping != 0 && digits != 0)
    group_whole(body, static_cast<int>(digits), spec,
                spec.fill == "0" && spec.align == '=' ? room : 0);

  const auto length = std::ranges::count_if(body, std::not_fn(is_continuation));
  const int padding = std::max(room - static_cast<int>(length), 0);
  const int before = spec.align == '^'                      ? padding / 2
                     : spec.align == '>' || spec.align == 0 ? padding
                                                            : 0;
  const int inside = spec.align == '=' ? padding : 0;
  std::string& text = out.start_text();
  append_fill(text, spec.fill, before);
  text += lead;
  append_fill(text, spec.fill, inside);
  text += body;
  append_fill(text, spec.fill, padding - before - inside);
}

std::string_view sign_for(bool negative, const FormatSpec& spec) {
  return negative ? "-" : spec.sign == '+' ? "+" : spec.sign == ' ' ? " " : "";
}

}  // namespace reprdiff::python
