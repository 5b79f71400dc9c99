#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/case.hpp"
#include "util/random.hpp"

namespace reprdiff {

/// The oracle's version, for references whose answers depend on it. The default is the newest.
struct Version {
  int major = 9999;
  int minor = 0;
  unsigned traits = 0;  ///< a dialect's own flags, for builds of one release that differ
  friend constexpr auto operator<=>(const Version&, const Version&) = default;
};

/// Answers a case that passed Surface::check. Called from many threads at once.
using Reference = std::function<void(const Case&, Version, Result&)>;

/// How an input or a result is held. All but `bits` are in the member `text`.
enum class Medium {
  bits,
  text,     ///< UTF-8, where a lone surrogate has its three bytes and NUL is a character
  integer,  ///< a bigint, as a plain decimal
  bytes,
};

/// The medium of a value of this type.
Medium medium_of(Type type);

/// Whether `text` is a decimal integer with no plus, no leading zero and no sign on zero.
bool is_plain_integer(std::string_view text);

struct NumberBlock;

/// Fills a block with the inputs from number `first` on, each as drawn from Random(seed, number).
using BlockDraw = std::function<void(Type, std::uint64_t seed, std::uint64_t first, NumberBlock&)>;

/// A named family of cases. `draw` gets a case whose surface, type and route are set, and which
/// otherwise holds an earlier case. It sets the input from `index` and `random` alone.
struct Generator {
  std::string name;
  std::function<void(std::uint64_t index, Random& random, Case&)> draw;
  bool draws_args = false;  ///< if not, Surface::draw_args follows
  BlockDraw draw_block;     ///< optional: a quicker way to the same inputs
};

/// Makes cases of the built-in table by rule. It gets a case whose surface and type are set, and
/// calls `add` with each input and its arguments. Cases that fail Surface::check are dropped. Each
/// goes on the first route, and one in eight on the others too, unless the rule sets a route.
using CaseRule = std::function<void(Case item, const std::function<void(const Case&)>& add)>;

/// One conversion of one dialect: what its cases look like, where they come from, and its model.
struct Surface {
  std::string name;     ///< "python.repr"
  std::string summary;  ///< for `list`: the call, and the arguments in a case line
  std::vector<Type> types;
  Medium input = Medium::bits;
  Medium output = Medium::text;

  /// Ways for the value to reach the conversion; empty if there is one. The first is the default.
  std::vector<std::string> routes;
  /// A bit for each route whose cases must be written into source and compiled. A sweep gives those
  /// a smaller share.
  std::uint64_t compiled_routes = 0;

  Reference reference;           ///< if empty, the oracle or recorded answers decide
  bool follows_version = false;  ///< whether `reference` looks at the version

  /// Why a case from a user cannot be run, or "" if it can. This is what keeps user text from
  /// becoming code in a probe. Without it, a case must have no arguments.
  std::function<std::string(const Case&)> check;

  /// The built-in table, as repository paths of value lists and case lines.
  std::vector<std::string> tables;
  /// More cases of the built-in table, after those.
  std::vector<CaseRule> case_rules;
  /// Each listed value is crossed with these. The first is the plain form, used by `explain` and by
  /// the exhaustive generator. Empty if the surface has no arguments.
  std::vector<Args> table_args;
  /// Sets the arguments of a generated case, whose input is set. Without it, one of `table_args`.
  std::function<void(Random&, Case&)> draw_args;

  /// For text input: rewrites `text` in the surface's own syntax. It arrives as [-]d[.d][e[-]d],
  /// [-]inf or [-]nan. Any text that passes `check` will do for a value the syntax lacks.
  std::function<void(Case&)> spell;

  /// Families of the surface's own. One with the name of a common family replaces it: text surfaces
  /// supply "spellings" so. A surface on strings, or with `only_own_generators`, has no others.
  std::vector<Generator> generators;
  bool only_own_generators = false;

  /// Types that the bits of a result may have, besides the usual one.
  std::vector<Type> result_types;
  /// Whether "DIALECT.ROUTE" is another name for this surface on that route.
  bool routes_are_aliases = false;
  /// The usual type of a result that is a value, if it is not the case's: f64 for float(int).
  std::optional<Type> returns;
  /// What conditions call each argument; see condition_arguments.hpp. May be empty.
  std::vector<std::string> argument_names;
  /// For each route, the types that it is for. If empty, every route is for every type.
  std::vector<std::vector<Type>> route_types;
  /// Optional: completes the value that a library's parser gave, from the number of bytes that it
  /// read and from errno. Without it, to stop early is to refuse the text.
  std::function<void(const Case&, std::size_t end, int error, Result&)> finish_parse;
};

inline int route_count(const Surface& surface) {
  return surface.routes.empty() ? 1 : static_cast<int>(surface.routes.size());
}

/// Whether the route is for that type. Surface::check may still keep a case off it.
bool has_route(const Surface& surface, Type type, int route);

/// The usual type of the case's result, if that is a value. The case may have no surface.
inline Type result_type_of(const Case& item) {
  return item.surface == nullptr ? item.type : item.surface->returns.value_or(item.type);
}

/// Why the case cannot be run, or "" if it can.
std::string fault_in(const Case& item);

/// A surface, and the types of it that were asked for.
struct Selected {
  const Surface* surface;
  std::vector<Type> types;
};

/// The surfaces that a file is read for, and all that it may name.
struct Selection {
  std::vector<Selected> chosen;
  std::vector<const Surface*> known;

  bool includes(const Case& item) const;
};

/// The route that `name` picks, if it is the surface's name or one of its aliases.
std::optional<int> route_named(const Surface& surface, std::string_view name);

}  // namespace reprdiff
