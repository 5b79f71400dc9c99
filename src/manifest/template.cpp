#include "manifest/template.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "util/text.hpp"

namespace reprdiff::manifest {
namespace {

constexpr int deepest_nesting = 64;
constexpr std::size_t largest_rendering = std::size_t{64} << 20;
constexpr std::size_t nowhere = std::string_view::npos;

struct Tag {
  std::size_t first;
  std::size_t end;
  char mark;  ///< one of # ^ / >, or 0 for a variable
  std::string_view name;
  std::size_t line_first;  ///< where its line starts, if only blanks come before it; or nowhere
  std::size_t line_end;    ///< where the next line starts, if it is alone on its own; or nowhere

  bool is_alone() const { return line_end != nowhere; }
  std::size_t outer_first() const { return is_alone() ? line_first : first; }
  std::size_t outer_end() const { return is_alone() ? line_end : end; }
};

bool is_name_character(char c) {
  return is_letter(c) || is_digit(c) || std::string_view("_.-/").contains(c);
}

std::optional<Tag> find_tag(std::string_view text, std::size_t from, std::size_t to) {
  for (std::size_t first = text.find("{{", from); first < to; first = text.find("{{", first + 1)) {
    std::size_t at = first + 2;
    const char mark = at < to && std::string_view("#^/>").contains(text[at]) ? text[at++] : '\0';
    const std::size_t name = at;
    while (at < to && is_name_character(text[at])) ++at;
    if (!text.substr(at).starts_with("}}") || !is_letter(text[name])) continue;

    Tag tag{first, at + 2, mark, text.substr(name, at - name), nowhere, nowhere};
    const std::size_t before = text.substr(0, first).find_last_not_of(" \t");
    if (before == nowhere || text[before] == '\n') {
      tag.line_first = before + 1;
      if (text.substr(tag.end).starts_with('\n')) tag.line_end = tag.end + 1;
    }
    return tag;
  }
  return std::nullopt;
}

std::string place_of(const Template& source, const Tag& tag) {
  if (!source.is_file) return source.place;
  return std::format("{}:{}", source.place,
                     1 + std::ranges::count(source.text.substr(0, tag.first), '\n'));
}

Tag find_section_end(const Template& source, const Tag& start, std::size_t to) {
  int depth = 1;
  for (auto tag = find_tag(source.text, start.end, to); tag;
       tag = find_tag(source.text, tag->end, to)) {
    if (tag->name != start.name) continue;
    depth += tag->mark == '/' ? -1 : tag->mark == '#' || tag->mark == '^' ? 1 : 0;
    if (depth == 0) return *tag;
  }
  throw Error("{}: {{{{/{}}}}} is missing", place_of(source, start), start.name);
}

Scope within(Scope inner, const Scope& outer) {
  inner.append_range(outer);
  return inner;
}

class Renderer {
 public:
  explicit Renderer(const ReadTemplate& read) : read_(read) {}

  std::string whole(const Template& source, const Scope& scope) {
    if (source.is_plain) return source.text;
    if (++depth_ > deepest_nesting) throw Error("{}: templates include each other", source.place);
    std::string out;
    append(out, source, 0, source.text.size(), scope);
    --depth_;
    return out;
  }

  /// Looks in `searched`, and renders what it finds in `scope`.
  std::optional<std::string> value(std::string_view name, const Scope& searched,
                                   const Scope& scope) {
    const std::size_t dot = name.find('.');
    for (const auto& frame : searched) {
      if (frame->value) {
        if (std::optional<std::string> found = frame->value(name)) return found;
      }
      if (frame->variables != nullptr) {
        const auto found = frame->variables->find(name);
        // A variable that names itself means the next definition.
        if (found != frame->variables->end() && !std::ranges::contains(open_, &found->second)) {
          open_.push_back(&found->second);
          std::string text = whole(found->second, scope);
          open_.pop_back();
          return text;
        }
      }
      if (dot == nowhere) continue;
      if (const auto member = frame->members.find(name.substr(0, dot));
          member != frame->members.end()) {
        return value(name.substr(dot + 1), member->second, within(member->second, scope));
      }
    }
    return std::nullopt;
  }

 private:
  void append(std::string& out, const Template& source, std::size_t at, std::size_t to,
              const Scope& scope) {
    const std::string_view text = source.text;
    while (const std::optional<Tag> tag = find_tag(text, at, to)) {
      if (tag->mark == '/')
        throw Error("{}: {{{{/{}}}}} closes nothing", place_of(source, *tag), tag->name);
      if (tag->mark == '#' || tag->mark == '^') {
        out += text.substr(at, std::max(at, tag->outer_first()) - at);
        const Tag end = find_section_end(source, *tag, to);
        for (const Scope& turn : turns_of(*tag, scope))
          append(out, source, tag->outer_end(), end.outer_first(), turn);
        at = end.outer_end();
      } else {
        const std::string filling = filling_of(source, *tag, scope);
        const bool drops_line = filling.empty() && tag->is_alone();
        out += text.substr(at, std::max(at, drops_line ? tag->line_first : tag->first) - at);
        out += tag->line_first < tag->first
                   ? indented(filling, text.substr(tag->line_first, tag->first - tag->line_first))
                   : filling;
        at = drops_line ? tag->line_end : tag->end;
      }
      if (out.size() > largest_rendering)
        throw Error("{}: the template gives more than 64 MiB", place_of(source, *tag));
    }
    if (at < to) out += text.substr(at, to - at);
  }

  static std::string indented(const std::string& lines, std::string_view blanks) {
    if (!lines.contains('\n')) return lines;
    return fill_in(lines, {{"\n", std::format("\n{}", blanks)}});
  }

  std::string filling_of(const Template& source, const Tag& tag, const Scope& scope) {
    std::optional<std::string> text;
    if (tag.mark == '>') {
      text = whole(included(source, tag), scope);
    } else if (text = value(tag.name, scope, scope); !text) {
      throw MissingVariable(place_of(source, tag), tag.name);
    }
    if ((tag.mark == '>' || tag.is_alone()) && text->ends_with('\n')) text->pop_back();
    return std::move(*text);
  }

  Template included(const Template& source, const Tag& tag) {
    try {
      return read_(std::string(tag.name));
    } catch (const Error& error) {
      throw Error("{}: {}", place_of(source, tag), error.what());
    }
  }

  /// The scope of each time that the inside of a section is rendered.
  std::vector<Scope> turns_of(const Tag& tag, const Scope& scope) {
    std::optional<std::vector<Scope>> list;
    for (const auto& frame : scope) {
      if (!list && frame->list) list = frame->list(tag.name);
    }
    if (!list || tag.mark == '^') {
      const bool is_set =
          list ? !list->empty() : !value(tag.name, scope, scope).value_or("").empty();
      return std::vector<Scope>(is_set == (tag.mark == '#') ? 1 : 0, scope);
    }
    for (std::size_t at = 0; at < list->size(); ++at) {
      add_values((*list)[at], {{"index", std::to_string(at)},
                               {"first", at == 0 ? "true" : ""},
                               {"last", at + 1 == list->size() ? "true" : ""}});
      (*list)[at].append_range(scope);
    }
    return std::move(*list);
  }

  const ReadTemplate& read_;
  std::vector<const Template*> open_;
  int depth_ = 0;
};

}  // namespace

void add_frame(Scope& scope, Frame frame) {
  scope.push_back(std::make_shared<const Frame>(std::move(frame)));
}

void add_variables(Scope& scope, const std::vector<Variables>& layers) {
  for (const Variables& layer : layers) {
    if (!layer.empty()) add_frame(scope, {.variables = &layer});
  }
}

void add_values(Scope& scope, std::map<std::string, std::string, std::less<>> values) {
  add_frame(scope, {.value = [values = std::move(values)](std::string_view name) {
              const auto found = values.find(name);
              return found == values.end() ? std::nullopt : std::optional(found->second);
            }});
}

std::string render(const Template& source, const Scope& scope, const ReadTemplate& read) {
  return Renderer(read).whole(source, scope);
}

std::optional<std::string> evaluate(std::string_view name, const Scope& scope,
                                    const ReadTemplate& read) {
  return Renderer(read).value(name, scope, scope);
}

}  // namespace reprdiff::manifest
