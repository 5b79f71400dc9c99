#include "dialects/python/strings/models.hpp"
#include "util/text.hpp"

// No character's UTF-8 is found inside another's, so these may work on bytes.

namespace reprdiff::python::strings {
namespace {

/// Appends `text` with `replacement` for each `part`, which is not empty.
void append_replaced(std::string& out, std::string_view text, std::string_view part,
                     std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(part)) != std::string_view::npos;) {
    out.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + part.size());
  }
  out += text;
}

}  // namespace

void model_contains(const Case& item, Counting, Result& out) {
  write_truth(item.text.contains(item.text_arg(0)), out);
}

void model_split(const Case& item, Counting, Result& out) {
  if (item.text_arg(0).empty()) return out.set_error("ValueError");
  append_replaced(out.start_text() += "['", item.text, item.text_arg(0), "', '");
  out.text += "']";
}

void model_partition(const Case& item, Counting, Result& out) {
  const std::string& separator = item.text_arg(0);
  if (separator.empty()) return out.set_error("ValueError");
  const std::size_t at = item.text.find(separator);
  std::string& text = out.start_text().append("('").append(item.text, 0, at).append("', '");
  if (at == std::string::npos) {
    text += "', '";
  } else {
    text.append(separator).append("', '").append(item.text, at + separator.size());
  }
  text += "')";
}

void model_join(const Case& item, Counting, Result& out) {
  out.start_text().append(item.text_arg(0)).append(item.text).append(item.text_arg(1));
}

void model_replace(const Case& item, Counting counting, Result& out) {
  std::string& text = out.start_text();
  if (!item.text_arg(0).empty()) {
    append_replaced(text, item.text, item.text_arg(0), item.text_arg(1));
    return;
  }
  thread_local Units units;
  split_units(item.text, counting.index, units);
  for (const char32_t unit : units)
    append_units(text += item.text_arg(1), {&unit, 1}, counting.index);
  text += item.text_arg(1);
}

void model_equal(const Case& item, Counting, Result& out) {
  write_truth(item.text == item.text_arg(0), out);
}

void model_concat(const Case& item, Counting, Result& out) {
  out.start_text().append(item.text).append(item.text_arg(0));
}

}  // namespace reprdiff::python::strings
