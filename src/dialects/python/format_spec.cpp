#include "dialects/python/format_spec.hpp"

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

}  // namespace

std::optional<FormatSpec> parse_format_spec(std::string_view text, Version version) {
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
  if (const char sign = consume_one_of(text, "+- ")) spec.sign = sign;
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
  spec.type = consume_one_of(text, "eEfFgGn%");
  const bool groups_by_locale_too =
      spec.type == 'n' && (spec.grouping != 0 || spec.fraction_grouping != 0);
  if (!text.empty() || groups_by_locale_too) return std::nullopt;
  return spec;
}

}  // namespace reprdiff::python
