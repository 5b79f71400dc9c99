#include "manifest/inputs.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "cases/case_line.hpp"
#include "util/text.hpp"

namespace reprdiff::manifest {
namespace {

bool fits_argument(const Argument& wanted, const Arg& given) {
  if (wanted.name.empty()) return wanted.fixed == given;
  const auto* number = std::get_if<std::int64_t>(&given);
  if (wanted.type == "int") return number != nullptr && std::in_range<std::int32_t>(*number);
  if (wanted.type == "long") return number != nullptr;
  const auto* text = std::get_if<std::string>(&given);
  return text != nullptr && (wanted.type != "bigint" || is_plain_integer(*text));
}

}  // namespace

ValueType value_type(const std::string& name, Type of_case) {
  using Kind = ValueType::Kind;
  if (name == "int" || name == "long")
    return {name, Kind::argument, name == "int" ? Type::i32 : Type::i64};
  const std::optional<Type> type = name.empty() ? of_case : parse_type(name);
  if (!type) return {name};
  const Kind kind = is_number(*type)    ? Kind::bits
                    : is_integer(*type) ? Kind::bigint
                    : is_string(*type)  ? Kind::text
                                        : Kind::bytes;
  return {std::string(name_of(*type)), kind, *type};
}

Bits Input::bits_in(const Case& item) const {
  if (index == 0) return item.bits;
  return {static_cast<std::uint64_t>(std::get<std::int64_t>(item.args[index - 1])) &
          low_mask(format_of(type.type).width)};
}

std::vector<Input> inputs_of(const SurfaceSpec& surface, Type type, const Wording& wording,
                             const Form& form) {
  std::vector<Input> inputs = {{"x", 0, value_type(surface.input, type)}};
  for (std::size_t at = 0; at < form.args.size(); ++at) {
    if (!form.args[at].name.empty())
      inputs.push_back({form.args[at].name, at + 1, value_type(form.args[at].type, type)});
  }
  for (Input& input : inputs)
    input.is_constant = std::ranges::contains(wording.constants, input.name);
  return inputs;
}

std::optional<Units> checked_units(std::string_view text, Unit unit) {
  Units units = units_of(text, unit);
  std::string again;
  append_units(again, units, unit);
  if (again != text) return std::nullopt;
  return units;
}

std::optional<std::size_t> find_form(const Wording& wording, const Args& args) {
  for (std::size_t at = 0; at < wording.forms.size(); ++at) {
    if (std::ranges::equal(wording.forms[at].args, args, fits_argument)) return at;
  }
  return std::nullopt;
}

std::string describe_forms(const Wording& wording) {
  std::vector<std::string> forms;
  for (const Form& form : wording.forms) {
    std::vector<std::string> args;
    for (const Argument& arg : form.args) {
      const std::string fixed = format_args({arg.fixed});
      args.push_back(arg.name.empty() ? fixed.substr(1, fixed.size() - 2)
                                      : std::format("{}:{}", arg.name, arg.type));
    }
    forms.push_back(std::format("[{}]", join(args, ", ")));
  }
  if (forms == std::vector<std::string>{"[]"}) return "it takes no arguments";
  return "the arguments are " + join(forms, " or ");
}

}  // namespace reprdiff::manifest
