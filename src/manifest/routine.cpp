#include "manifest/routine.hpp"

#include <algorithm>
#include <format>

#include "manifest/literals.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

std::optional<std::string> hooked_variable(const Variant& variant, const Case& item,
                                           std::string_view name) {
  return variant.hooks->variable ? variant.hooks->variable(item, name) : std::nullopt;
}

std::optional<std::string> spelling_of(const Manifest& manifest, const TransportSpec* transport,
                                       const Routine& routine, const Input& input,
                                       std::string_view name) {
  const Case& item = routine.constants;
  if (auto own = hooked_variable(routine.variant, item, std::format("{}.{}", input.name, name)))
    return own;
  if (name != "source") return spell_input(manifest, transport, input, item, name);
  if (input.index != 0 || !input.type.is_text() || !pastes_source(routine.variant))
    return std::nullopt;
  return item.text;
}

}  // namespace

bool Variant::suits(const TransportSpec& transport) const {
  const std::vector<std::string>& named = wording().transports;
  if (!named.empty() && !std::ranges::contains(named, transport.name)) return false;
  for (std::size_t form = 0; form < wording().forms.size(); ++form) {
    for (const Input& input : inputs(form)) {
      if (!input.is_constant && !transport.types.contains(input.type.name)) return false;
    }
  }
  return transport.types.contains(result().name);
}

bool Variant::can_express(const Manifest& manifest, const Case& item) const {
  const std::optional<std::size_t> form = form_of(item);
  if (!form || !has_constants()) return form.has_value();
  return std::ranges::all_of(inputs(*form), [&](const Input& input) {
    // Any other number has a literal.
    if (!input.is_constant || (!input.type.is_text() && special_name(input, item).empty()))
      return true;
    return (input.index == 0 && input.type.is_text() && pastes_source(*this)) ||
           hooked_variable(*this, item, input.name + ".literal") ||
           spell_input(manifest, nullptr, input, item, "literal");
  });
}

std::string Variant::routine_key(const Case& item) const {
  const std::size_t form = form_of(item).value_or(0);
  std::string key = std::to_string(form);
  for (const Input& input : inputs(form)) {
    if (!input.is_constant) continue;
    if (is_number(input.type.type)) {
      append_bits(key += ' ', format_of(input.type.type), input.bits_in(item));
    } else {
      key += std::format(" {} {}", input.text_in(item).size(), input.text_in(item));
    }
  }
  return key;
}

Scope scope_of_routine(const Manifest& manifest, const TransportSpec* transport,
                       const Routine& routine) {
  const Variant& variant = routine.variant;
  const bool is_repro = transport == nullptr;
  Frame names;
  std::vector<Scope> listed;
  const std::vector<Input> inputs = variant.inputs(routine.form);
  for (const Input& input : inputs) {
    Scope scope;
    add_values(scope, {{"name", input.name}});
    if (input.is_constant || is_repro) {
      add_frame(scope, {.value = [&manifest, transport, &routine, input](std::string_view name) {
                  return spelling_of(manifest, transport, routine, input, name);
                }});
    }
    scope.append_range(scope_of_type(manifest, transport, input.type));
    if (!input.is_constant) listed.push_back(scope);
    names.members[input.name] = std::move(scope);
  }
  names.members["result"] = scope_of_type(manifest, transport, variant.result());
  names.list = [listed](std::string_view name) {
    return name == "inputs" ? std::optional(listed) : std::nullopt;
  };
  names.value = [&manifest, transport, &routine,
                 inputs](std::string_view name) -> std::optional<std::string> {
    const auto input = std::ranges::find(inputs, name, &Input::name);
    if (input == inputs.end()) return std::nullopt;
    if (!input->is_constant) return input->name;
    return spelling_of(manifest, transport, routine, *input, "literal");
  };

  Scope scope;
  if (variant.hooks->variable && (variant.has_constants() || is_repro)) {
    add_frame(scope, {.value = [&routine](std::string_view name) {
                return hooked_variable(routine.variant, routine.constants, name);
              }});
  }
  add_variables(scope, variant.wording().variables);
  add_variables(scope, variant.wording().forms[routine.form].variables);
  add_variables(scope, variant.surface->variables);
  add_frame(scope, std::move(names));
  scope.append_range(
      scope_of_type(manifest, transport,
                    value_type(variant.proof != nullptr ? variant.proof->type : "", variant.type)));
  if (!is_repro) add_variables(scope, transport->variables);
  add_variables(scope, manifest.variables);
  return scope;
}

bool pastes_source(const Variant& variant) {
  const auto pastes = [](const Layers& layers) {
    return std::ranges::any_of(layers, [](const Variables& layer) {
      return std::ranges::any_of(layer, [](const auto& variable) {
        return !variable.second.is_plain && variable.second.text.contains("{{x.source}}");
      });
    });
  };
  const Wording& wording = variant.wording();
  return pastes(wording.variables) || pastes(variant.surface->variables) ||
         std::ranges::any_of(wording.forms, pastes, &Form::variables);
}

}  // namespace reprdiff::manifest
