#include "cases/type.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr TypeParameters real_type(const Format& format) {
  return {format.name, TypeKind::real, &format};
}
constexpr TypeParameters integer_type(const Format& format) {
  return {format.name, TypeKind::integer, &format};
}

constinit std::array<TypeParameters, 256> type_list = {
    real_type(formats::f16),          real_type(formats::bf16),
    real_type(formats::f32),          real_type(formats::f64),
    real_type(formats::f80),          real_type(formats::f128),
    real_type(formats::ppc128),       real_type(formats::mbf32),
    real_type(formats::mbf64),        real_type(formats::currency),
    real_type(formats::comp),         integer_type(formats::i16),
    {"str", TypeKind::string},        {"ansistring", TypeKind::string},
    {"utf8string", TypeKind::string}, {"unicodestring", TypeKind::string},
    {"ucs4string", TypeKind::string}, integer_type(formats::i8),
    integer_type(formats::i32),       integer_type(formats::i64),
    integer_type(formats::u8),        integer_type(formats::u16),
    integer_type(formats::u32),       integer_type(formats::u64),
    {"bigint", TypeKind::integer},    {"bytes", TypeKind::bytes},
};
constinit std::size_t type_count = std::to_underlying(Type::bytes) + 1;

bool have_same_values(const TypeParameters& a, const TypeParameters& b) {
  const auto fields = [](const Format& format) {
    return std::tuple(format.encoding, format.width, format.precision, format.min_exponent,
                      format.max_exponent, format.decimal_scale);
  };
  if (a.kind != b.kind) return false;
  if (a.format == nullptr || b.format == nullptr) return a.format == b.format;
  return fields(*a.format) == fields(*b.format);
}

}  // namespace

std::span<const TypeParameters> all_types() { return std::span(type_list).first(type_count); }

const TypeParameters& parameters_of(Type type) { return type_list[std::to_underlying(type)]; }

Type declare_type(const TypeParameters& parameters) {
  if (const std::optional<Type> known = parse_type(parameters.name)) {
    if (have_same_values(parameters_of(*known), parameters)) return *known;
    throw Error("there is already another type named {}", name_of(*known));
  }
  if (type_count == type_list.size()) throw Error("more than {} types", type_list.size());
  static std::deque<std::pair<std::string, Format>> declared;
  auto& [name, format] = declared.emplace_back(parameters.name, Format{});
  type_list[type_count] = {name, parameters.kind};
  if (parameters.format != nullptr) {
    format = *parameters.format;
    format.name = name;
    type_list[type_count].format = &format;
  }
  return static_cast<Type>(type_count++);
}

const Format& format_of(Type type) {
  if (!is_number(type)) throw std::logic_error(std::string(name_of(type)) + " has no bits");
  return *parameters_of(type).format;
}

std::optional<Type> parse_type(std::string_view name) {
  const auto types = all_types();
  const auto found = std::ranges::find_if(
      types, [&](const TypeParameters& type) { return equal_ignoring_case(type.name, name); });
  if (found == types.end()) return std::nullopt;
  return static_cast<Type>(found - types.begin());
}

}  // namespace reprdiff
