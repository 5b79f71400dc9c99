#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cases/surface.hpp"

namespace reprdiff {

/// Rises whenever a generator draws other cases than before, so that checkpoints and shards from
/// either side of that change are not mixed.
inline constexpr int generators_version = 2;

/// The generator that takes turns among all the others but "exhaustive" and "hard-cases".
inline const std::string mixed_generator = "mixed";
/// The one that add_hard_cases() gives a surface. Each of its cases takes a search.
inline const std::string hard_cases_generator = "hard-cases";

/// The names that CaseSequence takes for a surface.
std::vector<std::string> generator_names(const Surface& surface);

/// Those surfaces that have the generator. If there is none and it `must_exist`, throws Error.
std::vector<Selected> with_generator(std::vector<Selected> surfaces, const std::string& name,
                                     bool must_exist = true);

/// For a Generator that draws its arguments: draws all of a case as a common family would.
void draw_from_family(std::string_view name, std::uint64_t index, Random& random, Case& item);

/// An endless numbered sequence of cases. A case depends only on its number, the surface, the type,
/// the generator and the seed.
class CaseSequence {
 public:
  /// The surface must have the generator. `args`, if given, are those of every case.
  CaseSequence(const Surface& surface, Type type, const std::string& generator, std::uint64_t seed,
               std::optional<Args> args = std::nullopt);

  const Surface& surface() const { return surface_; }
  Type type() const { return type_; }
  const std::string& generator() const { return generator_; }
  /// What the case with this number is drawn from.
  Random random_for(std::uint64_t number) const { return {seed_, number}; }

  /// How many cases there are before they repeat; the largest integer for most generators.
  std::uint64_t size() const { return size_; }

  /// Overwrites `item`, reusing its memory.
  void draw(std::uint64_t number, int route, Case& item) const;

  /// The inputs of a block of cases from number `first` on. A NumberBlock must hold the type.
  void draw_block(std::uint64_t first, NumberBlock& block) const;

 private:
  const Surface& surface_;
  Type type_;
  std::string generator_;
  std::uint64_t seed_;
  std::optional<Args> args_;
  std::uint64_t size_ = UINT64_MAX;
  std::vector<Generator> turns_;  ///< each generator as often as its weight
};

}  // namespace reprdiff
