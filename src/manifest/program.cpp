#include "manifest/program.hpp"

#include <algorithm>

#include "manifest/literals.hpp"
#include "manifest/protocol.hpp"
#include "util/text.hpp"

namespace reprdiff::manifest {

void Program::add(const Variant& variant, std::span<const Case> cases) {
  Member& member = members_.emplace_back(variant, routines_.size());
  if (!variant.has_constants()) {
    for (std::size_t form = 0; form < variant.wording().forms.size(); ++form)
      routines_.push_back({variant, form});
    return;
  }
  for (const Case& item : cases) {
    if (member.numbers.emplace(variant.routine_key(item), routines_.size()).second)
      routines_.push_back({variant, variant.form_of(item).value_or(0), item});
  }
}

bool Program::has(const Variant& variant) const {
  return std::ranges::contains(members_, variant, &Member::variant);
}

const Program::Member& Program::member_for(const Variant& variant) const {
  return members_.at(std::ranges::find(members_, variant, &Member::variant) - members_.begin());
}

std::size_t Program::first_number(const Variant& variant) const {
  return member_for(variant).first;
}

std::optional<std::size_t> Program::number_for(const Variant& variant, const Case& item) const {
  const auto& numbers = member_for(variant).numbers;
  const auto found = numbers.find(variant.routine_key(item));
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::vector<Scope>> Program::list_named(std::string_view name,
                                                      std::string_view input) const {
  std::vector<Scope> list;
  if (name == "routines") {
    for (const Routine& routine : routines_) {
      Scope& scope = list.emplace_back();
      add_values(scope, {{"number", std::to_string(list.size() - 1)}});
      scope.append_range(scope_of_routine(manifest_, &transport_, routine));
    }
  } else if (consume(name, "all.")) {
    std::vector<std::string> values;
    for (const Routine& routine : routines_) {
      const std::string value =
          manifest_.evaluate(name, scope_of_routine(manifest_, &transport_, routine)).value_or("");
      if (value.empty() || std::ranges::contains(values, value)) continue;
      add_values(list.emplace_back(), {{"value", values.emplace_back(value)}});
    }
  } else if (name == "lines" && transport_.wire == Wire::source) {
    const std::string_view style = literal_style(manifest_, &transport_, "text");
    for (const std::string_view line : split(input.substr(0, input.size() - 1), source_line_end)) {
      const std::optional<std::string> literal = text_literal(line, style);
      if (!literal)
        throw Error(R"({}: the wire source needs a "literal" for text)", transport_.place);
      add_values(list.emplace_back(), {{"line", *literal}});
    }
  } else {
    return std::nullopt;
  }
  return list;
}

std::vector<SourceFile> Program::files(std::string_view input) const {
  Scope scope;
  add_frame(scope, {.list = [&](std::string_view name) { return list_named(name, input); }});
  add_values(scope, {{"lone", members_.size() == 1 ? "true" : ""}});
  add_variables(scope, transport_.variables);
  add_variables(scope, manifest_.variables);

  const std::string ending = manifest_.extensions.empty() ? "" : manifest_.extensions.front();
  std::vector<SourceFile> files = {{"probe" + ending, manifest_.render(transport_.probe, scope)}};
  for (const FileTemplates* more : {&transport_.files, &members_.front().variant.wording().files}) {
    for (const auto& [name, source] : *more)
      files.push_back({name, manifest_.render(source, scope)});
  }
  return files;
}

const std::vector<SourceFile>& Program::files() const {
  const std::lock_guard lock(mutex_);
  if (!files_.empty()) return files_;
  std::string input;
  encode_batch(transport_.wire, {}, {}, input);
  files_ = files(input + end_of_input(transport_.wire));
  return files_;
}

}  // namespace reprdiff::manifest
