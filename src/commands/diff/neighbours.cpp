#include "commands/diff/neighbours.hpp"

#include <algorithm>
#include <set>

#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// In lower case. A hyphen is part of a word, as in my-types.inc.
std::set<std::string> words_in(std::string_view source) {
  std::string text = to_lower(source);
  std::ranges::replace_if(
      text,
      [](char c) { return !is_letter(c) && !is_digit(c) && !std::string_view("_-").contains(c); },
      ' ');
  std::set<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty() && !is_digit(word.front())) words.emplace(word);
  }
  return words;
}

bool is_source_of(const Dialect& dialect, const std::filesystem::path& file) {
  const std::string extension = to_lower(file.extension().string());
  return extension == ".inc" || extension == ".h" ||
         std::ranges::count(dialect.extensions, extension) > 0;
}

}  // namespace

Neighbours::Neighbours(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.is_regular_file(ignored))
      by_stem_.emplace(to_lower(entry.path().stem().string()), entry.path());
  }
}

std::vector<SourceFile> Neighbours::needed_by(SourceFile program, const Dialect& dialect) const {
  std::set<std::string> names = {program.name};
  std::vector<SourceFile> files = {std::move(program)};
  for (std::size_t at = 0; at < files.size(); ++at) {
    for (const std::string& word : words_in(files[at].content)) {
      for (auto [match, end] = by_stem_.equal_range(word); match != end; ++match) {
        const std::filesystem::path& file = match->second;
        if (is_source_of(dialect, file) && names.insert(file.filename()).second)
          files.push_back({file.filename(), read_file(file)});
      }
    }
  }
  return files;
}

}  // namespace reprdiff
