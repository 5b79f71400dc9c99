#include "cases/generator.hpp"

#include <algorithm>

#include "cases/families.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/number_block.hpp"
#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr int own_generator_weight = 8;

void write_as_text(const Format& format, Sample& sample, Random& random, std::string& text) {
  Decimal& decimal = sample.decimal;
  if (!sample.is_decimal) {
    if (unpack(format, sample.bits).is_special()) {
      text = format_value(format, sample.bits);
      return;
    }
    if (random.one_in(2) && format.precision <= formats::f64.precision) {
      shortest_digits(format, sample.bits, decimal);
    } else {
      significant_digits(format, sample.bits, format.max_digits(), decimal);
    }
  }
  text.assign(decimal.negative ? "-" : "");
  if (decimal.point() > -8 && decimal.point() < 25 && !random.one_in(4)) {
    append_fixed(text, decimal);
  } else {
    append_scientific(text, decimal, 0, false, {'e', 1, false});
  }
}

Generator generator_for(const Family& family, const Surface& surface, Type type) {
  const auto draw = [draw = family.draw, &surface, &format = format_of(type)](
                        std::uint64_t index, Random& random, Case& item) {
    thread_local Decimal decimal;
    Sample sample{item.bits, decimal};
    draw({format, surface.input, index, random}, sample);
    if (surface.input == Medium::bits) {
      if (sample.is_decimal) item.bits = nearest(format, decimal);
      return;
    }
    write_as_text(format, sample, random, item.text);
    item.bits = {};
    if (surface.spell) surface.spell(item);
  };
  return {.name = std::string(family.name),
          .draw = draw,
          .draw_block = surface.input == Medium::bits ? family.draw_block : nullptr};
}

void draw_usual_args(Random& random, Case& item) {
  if (item.surface->draw_args) {
    item.surface->draw_args(random, item);
  } else if (!item.surface->table_args.empty()) {
    item.args = random.pick(item.surface->table_args);
  }
}

int weight_of(const Generator& own) {
  return own.name == "exhaustive" || own.name == hard_cases_generator ? 0 : own_generator_weight;
}

bool has_own(const Surface& surface, std::string_view name) {
  return std::ranges::count(surface.generators, name, &Generator::name) > 0;
}

std::vector<Family> common_families(const Surface& surface) {
  std::vector<Family> result;
  if (surface.only_own_generators || !is_number(surface.types.front())) return result;
  std::ranges::copy_if(number_families(), std::back_inserter(result), [&](const Family& family) {
    return !has_own(surface, family.name) &&
           (!family.is_text_only || surface.input == Medium::text);
  });
  return result;
}

}  // namespace

std::vector<std::string> generator_names(const Surface& surface) {
  std::vector<std::string> names = {mixed_generator};
  for (const Family& family : common_families(surface)) names.emplace_back(family.name);
  for (const Generator& generator : surface.generators) names.push_back(generator.name);
  return names;
}

std::vector<Selected> with_generator(std::vector<Selected> surfaces, const std::string& name,
                                     bool must_exist) {
  std::vector<std::string> others;
  std::erase_if(surfaces, [&](const Selected& selected) {
    const std::vector<std::string> names = generator_names(*selected.surface);
    for (const std::string& other : names) {
      if (std::ranges::count(others, other) == 0) others.push_back(other);
    }
    return std::ranges::count(names, name) == 0;
  });
  if (surfaces.empty() && must_exist) {
    throw Error("no selected surface has the generator '{}'; they have: {}{}", name,
                join(others, ", "), suggestion(name, others));
  }
  return surfaces;
}

void draw_from_family(std::string_view name, std::uint64_t index, Random& random, Case& item) {
  const Family& family = *std::ranges::find(number_families(), name, &Family::name);
  generator_for(family, *item.surface, item.type).draw(index, random, item);
  draw_usual_args(random, item);
}

CaseSequence::CaseSequence(const Surface& surface, Type type, const std::string& generator,
                           std::uint64_t seed, std::optional<Args> args)
    : surface_(surface), type_(type), generator_(generator), seed_(seed), args_(std::move(args)) {
  for (const char c : generator) seed_ = Random::mix(seed_ + c);
  const auto add = [&](const Generator& turn, int weight) {
    turns_.insert(turns_.end(), generator == mixed_generator ? weight : turn.name == generator,
                  turn);
  };
  for (const Family& family : common_families(surface))
    add(generator_for(family, surface, type), family.weight);
  for (const Generator& own : surface.generators) add(own, weight_of(own));
  if (generator == "exhaustive" && is_number(type)) {
    if (format_of(type).width < 64) size_ = std::uint64_t{1} << format_of(type).width;
    if (!args_) args_ = surface.table_args.empty() ? Args() : surface.table_args.front();
  }
}

void CaseSequence::draw(std::uint64_t number, int route, Case& item) const {
  item.surface = &surface_;
  item.type = type_;
  item.route = route;
  Random random = random_for(number);
  const Generator& generator = turns_.size() == 1 ? turns_.front() : random.pick(turns_);
  generator.draw(number, random, item);
  if (args_) {
    item.args = *args_;
  } else if (!generator.draws_args) {
    draw_usual_args(random, item);
  }
}

void CaseSequence::draw_block(std::uint64_t first, NumberBlock& block) const {
  if (turns_.size() == 1 && turns_.front().draw_block)
    return turns_.front().draw_block(type_, seed_, first, block);
  thread_local Case item;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    draw(first + at, 0, item);
    block.bits[at] = item.bits.low();
    if (surface_.input == Medium::text) block.set_text(at, item.text);
  }
}

}  // namespace reprdiff
