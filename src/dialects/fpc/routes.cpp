#include "dialects/fpc/routes.hpp"

#include <string>

#include "util/text.hpp"

namespace reprdiff::fpc {

void drop_neighbour_items(const Case& item, Result& answer) {
  std::string_view text = answer.text;
  if (other_route(item) != "several-items" || !consume(text, "3|") || !text.ends_with("|5")) return;
  answer.text = std::string(text.substr(0, text.size() - 2));
}

void notice_late_error(const Case&, Result& answer) {
  constexpr std::string_view mark = "\x01!";
  const std::size_t at = answer.text.rfind(mark);
  if (answer.form != Result::Form::text || at == std::string::npos) return;
  answer.set_error(answer.text.substr(at + mark.size()));
}

}  // namespace reprdiff::fpc
