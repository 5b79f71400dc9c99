#include "manifest/repros.hpp"

#include "manifest/literals.hpp"

namespace reprdiff::manifest {
namespace {

Scope scope_of_expectation(const Manifest& manifest, const Variant& variant,
                           const Result& expected) {
  Scope scope;
  const bool has_bits = expected.form == Result::Form::bits;
  const bool fails = expected.form == Result::Form::error;
  add_values(scope, {{"fails", fails ? "true" : ""}});
  if (!has_bits) add_values(scope, {{"expected", expected.text}});
  if (fails) return scope;

  const Input input{"expected", 0, has_bits ? value_type("", expected.type) : variant.result()};
  if (!has_bits && !input.type.is_text() && !is_plain_integer(expected.text)) return scope;
  Scope spellings;
  add_values(spellings, {{"detail", has_bits ? expected.text : ""}});
  add_frame(spellings, {.value = [&manifest, input,
                                  value = Case{.bits = expected.bits, .text = expected.text}](
                                     std::string_view name) {
              return spell_input(manifest, nullptr, input, value, name);
            }});
  add_frame(scope, {.members = {{"expected", spellings}}});
  return scope;
}

/// A template drops a line that holds only an empty text, but the program prints it.
std::string output_of_repro(const Manifest& manifest, const Template& prints, const Scope& scope) {
  std::string output = manifest.render(prints, scope);
  if (output.empty() && prints.text.ends_with('\n')) output = "\n";
  return output;
}

}  // namespace

std::vector<Repro> render_repros(const Manifest& manifest, const SurfaceSpec& surface,
                                 const SurfaceHooks& hooks, const Case& item,
                                 const Result& expected) {
  std::vector<Repro> repros;
  const std::string name =
      "repro" + (manifest.extensions.empty() ? "" : manifest.extensions.front());
  for (const ReproSpec& spec : manifest.repros) {
    for (std::size_t at = 0; at < surface.routes.at(item.route).wordings.size(); ++at) {
      const Variant variant{&surface, &hooks, item.type, item.route, at};
      if (!variant.can_express(manifest, item)) continue;
      const Routine routine{variant, variant.form_of(item).value_or(0), item};
      Scope scope = scope_of_expectation(manifest, variant, expected);
      scope.append_range(scope_of_routine(manifest, nullptr, routine));
      try {
        repros.push_back({{name, manifest.render(spec.file, scope)},
                          output_of_repro(manifest, spec.prints, scope)});
      } catch (const MissingVariable&) {
        continue;  // this repro is for other cases
      }
    }
  }
  return repros;
}

}  // namespace reprdiff::manifest
