#include "answer/library_name.hpp"

#include <filesystem>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {

Implementation parse_library(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || colon == 0 || colon + 1 == text.size()) {
    throw Error("a library is named as FILE:SYMBOL, such as ./libdtoa.so:print_double, not '{}'",
                text);
  }
  return {.run = {std::string(text.substr(0, colon))},
          .is_filter = true,
          .symbol = std::string(text.substr(colon + 1))};
}

LibraryName library_name_for(const Implementation& library, const Surface& surface, Type type) {
  const std::string word = fill_in(surface.name.substr(surface.name.find('.') + 1), {{".", "_"}});
  const auto fill = [&](const std::string& part) {
    return fill_in(part, {{"{surface}", word}, {"{type}", name_of(type)}});
  };
  const std::string file = fill(library.run.front());
  const bool is_system_library =
      library.directory.empty() && file.contains(".so.") && !std::filesystem::exists(file);
  return {file, file.contains('/') || is_system_library ? file : "./" + file, fill(library.symbol)};
}

}  // namespace reprdiff
