#include "commands/diff/neighbours.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "util/files.hpp"
#include "util/folders.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// Ends a walk through links that lead in a circle.
constexpr int deepest_neighbour = 8;

/// The words of some source files, in lower case. A hyphen is part of one, as in my-types.inc.
class Mentions {
 public:
  void add(std::string_view source) {
    std::string text = to_lower(source);
    text_ += text;
    std::ranges::replace_if(
        text, [](char c) { return !is_letter(c) && !is_digit(c) && c != '_' && c != '-'; }, ' ');
    for (const std::string_view word : split(text, ' ')) {
      if (!word.empty()) words_.emplace(word);
    }
  }

  /// These come with a folder that is a package, though nothing names them.
  void add_package_files() { add(" __init__ index package.json "); }

  const std::set<std::string>& words() const { return words_; }
  bool has_file_name(const std::filesystem::path& file) const {
    return file.has_extension() && text_.contains(to_lower(file.filename().native()));
  }

 private:
  std::string text_;
  std::set<std::string> words_;
};

bool is_source_of(const Dialect& dialect, const std::filesystem::path& file) {
  const std::string ending = ending_of(file);
  return ending == ".inc" || ending == ".h" || std::ranges::contains(dialect.extensions, ending);
}

}  // namespace

const Neighbours::Listing& Neighbours::listing_of(const std::filesystem::path& folder) const {
  return listings_.get(folder, [&] {
    auto listing = std::make_unique<Listing>();
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      const std::string name = to_lower(entry.path().filename().native());
      listing->emplace(name.substr(0, name.find('.')), entry);
    }
    return listing;
  });
}

std::vector<SourceFile> Neighbours::needed_by(const std::filesystem::path& program,
                                              const Dialect& dialect) const {
  const std::filesystem::path home = std::filesystem::absolute(program).parent_path();
  std::vector<SourceFile> files = {{program.filename(), read_file(program)}};
  Mentions mentions;
  mentions.add(files.front().content);
  std::vector<std::filesystem::path> folders = {""};
  std::set<std::filesystem::path> taken = {program.filename()};

  const auto consider = [&](const std::filesystem::path& name,
                            const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    const bool is_word = !is_digit(name.filename().native().front());
    if (entry.is_directory(ignored)) {
      if (!is_word || name == "program" || std::ranges::distance(name) > deepest_neighbour) return;
      if (!taken.insert(name).second) return;
      folders.push_back(name);
      mentions.add_package_files();
    } else if (entry.is_regular_file(ignored) && !taken.contains(name)) {
      const bool is_source = is_source_of(dialect, name);
      if (!(is_source && is_word) && !mentions.has_file_name(name)) return;
      taken.insert(name);
      files.push_back({name, read_file(entry.path())});
      if (is_source) mentions.add(files.back().content);
    }
  };
  for (std::size_t before = 0; std::exchange(before, taken.size()) < taken.size();) {
    for (const std::filesystem::path& folder : std::vector(folders)) {
      const Listing& listing = listing_of(home / folder);
      for (const std::string& word : mentions.words()) {
        for (auto [match, end] = listing.equal_range(word); match != end; ++match)
          consider(folder / match->second.path().filename(), match->second);
      }
    }
  }
  return files;
}

}  // namespace reprdiff
