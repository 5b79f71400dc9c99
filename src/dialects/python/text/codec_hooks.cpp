#include <format>
#include <ranges>

#include "cases/characters.hpp"
#include "dialects/python/surfaces.hpp"
#include "dialects/python/text/codecs.hpp"
#include "dialects/python/text/tables.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

struct Coding {
  const Codec* codec;
  std::optional<Handler> handler;
  bool errs_by_byte = false;
};

bool decodes(const Case& item) { return item.type == Type::bytes; }

Coding coding_of(const Case& item) {
  return {codec_named(item.args.empty() ? "utf-8" : item.text_arg(0)),
          item.args.size() < 2 ? Handler::strict : handler_named(item.text_arg(1))};
}

void apply_coding(const Case& item, const Coding& coding, Result& out) {
  const Handler handler = coding.handler.value_or(Handler::strict);
  if (decodes(item))
    return decode_bytes(item.text, *coding.codec, handler, out, coding.errs_by_byte);
  encode_string(item.text, *coding.codec, handler, out);
}

std::span<const std::string_view> handlers_for(bool is_decoding) {
  return handler_names().first(handler_names().size() - (is_decoding ? 1 : 0));
}

std::string fault_in_coding(const Case& item) {
  const Coding coding = coding_of(item);
  const auto listed = [](auto&& names) {
    return join(std::ranges::to<std::vector<std::string>>(names), ", ");
  };
  if (coding.codec == nullptr)
    return "the encoding must be one of " + listed(codecs() | std::views::transform(&Codec::name));
  if (!coding.handler || (decodes(item) && coding.handler == Handler::xmlcharrefreplace))
    return "the error handler must be one of " + listed(handlers_for(decodes(item)));
  return fault_in_any_text(item);
}

/// Each handler with each codec that `is_wanted`.
std::vector<Args> codings(bool is_decoding, bool (*is_wanted)(const Codec&)) {
  std::vector<Args> all;
  for (const Codec& codec : codecs() | std::views::filter(is_wanted)) {
    for (const std::string_view handler : handlers_for(is_decoding))
      all.push_back({std::string(codec.name), std::string(handler)});
  }
  return all;
}

std::vector<Args> shorter_codings() {
  return {{},           {"utf-8"},    {"UTF-8"},  {"utf8"},       {"utf_8"},
          {"ASCII"},    {"us-ascii"}, {"latin1"}, {"iso-8859-1"}, {"UTF-16LE"},
          {"utf-16be"}, {"utf-16"},   {"utf-32"}};
}

std::vector<std::string> strings_to_encode() {
  std::vector<std::string> texts = as_strings({0, 0x7F, 0x80, 0xFF, 0x100, 0x7FF, 0x800, 0xD7FF,
                                               0xE000, 0xFEFF, 0xFFFD, 0xFFFF, 0x10000, 0x10FFFF});
  texts.insert(texts.end(), {"", "aé€😀z", "€€a€"});
  texts.append_range(surrogate_strings());
  return texts;
}

std::vector<std::string> plain_bytes() {
  return {"",
          "a",
          std::string(1, '\0'),
          "\x7F",
          "\x80",
          "\xFF",
          "aé€😀z",
          "a\xFF\xFEz",
          "\xEF\xBB",
          "\uFEFF",
          "\uFEFF\uFEFFa",
          "a\uFEFF",
          "\uFFFD",
          std::string(40, 'a') + "\xC3"};
}

/// Up to two units out of each sort, in both byte orders, and whole or cut short.
std::vector<std::string> wide_bytes(int unit_size) {
  std::vector<char32_t> units = {'a', 0xFEFF, 0xD83D, 0xDCA9};
  if (unit_size == 4) units = {'a', 0xFEFF, 0xD83D, 0x10FFFF, 0x110000};
  std::vector<std::string> all;
  for (const bool is_big_endian : {false, true}) {
    for (const auto [first, second] : std::views::cartesian_product(units, units)) {
      std::string bytes;
      for (const char32_t unit : {first, second}) {
        for (int at = 0; at < unit_size; ++at)
          bytes += static_cast<char>(unit >> 8 * (is_big_endian ? unit_size - 1 - at : at));
      }
      all.push_back(bytes);
      if (second == 0xD83D)
        all.insert(all.end(), {bytes.substr(0, unit_size), bytes.substr(0, unit_size + 1)});
    }
  }
  return all;
}

std::vector<CaseRule> decoding_rules() {
  return {crossed_text_rule(plain_bytes, shorter_codings()),
          crossed_text_rule(plain_bytes,
                            codings(true, [](const Codec& c) { return c.unit_size == 1; })),
          crossed_text_rule(malformed_utf8,
                            codings(true, [](const Codec& c) { return c.name == "utf-8"; })),
          crossed_text_rule([] { return wide_bytes(2); },
                            codings(true, [](const Codec& c) { return c.unit_size == 2; })),
          crossed_text_rule([] { return wide_bytes(4); },
                            codings(true, [](const Codec& c) { return c.unit_size == 4; }))};
}

std::vector<CaseRule> encoding_rules() {
  return {crossed_text_rule([] { return std::vector<std::string>{"a", "é", "€😀"}; },
                            shorter_codings()),
          crossed_text_rule(strings_to_encode, codings(false, [](const Codec&) { return true; }))};
}

void draw_coding(Random& random, Case& item) {
  const Codec& codec = random.one_in(3) ? codecs().front() : random.pick(codecs());
  item.args = {std::string(codec.name), std::string(random.pick(handlers_for(decodes(item))))};
  if (random.one_in(16)) item.args.resize(random.below(2));
}

/// A string in some encoding, often with a piece cut out, to be read in a codec of that width.
void draw_encoded_bytes(std::uint64_t index, Random& random, Case& item) {
  static const std::vector<Generator> strings = character_generators(true);
  random.pick(strings).draw(index, random, item);
  const Codec& codec = random.pick(codecs());
  Result encoded;
  encode_string(item.text, codec, codec.highest > 0xFF ? Handler::surrogatepass : Handler::replace,
                encoded);
  item.text = encoded.text;
  if (random.one_in(2)) {
    const std::size_t place = random.below(item.text.size());
    item.text.erase(place, random.between(1, 3));
  }
  item.args = {std::string(codec.name), std::string(random.pick(handlers_for(true)))};
}

std::vector<Cause> coding_causes(bool is_decoding) {
  std::vector<Cause> causes;
  const auto add = [&](const char* text, void (*spoil)(Coding&)) {
    causes.push_back(modelled_cause(text, [spoil](const Case& item, Result& out) {
      Coding coding = coding_of(item);
      spoil(coding);
      apply_coding(item, coding, out);
    }));
  };
  add("ignores the error handler", [](Coding& coding) { coding.handler = Handler::strict; });
  add("takes every encoding for UTF-8",
      [](Coding& coding) { coding.codec = codec_named("utf-8"); });
  add("lets surrogates pass under every error handler",
      [](Coding& coding) { coding.handler = Handler::surrogatepass; });
  if (is_decoding) {
    add("replaces each byte of a sequence that is cut short",
        [](Coding& coding) { coding.errs_by_byte = true; });
  }
  return causes;
}

}  // namespace

void add_codec_hooks(Hooks& hooks) {
  const auto complete = [](Conversion& conversion) {
    Surface& surface = conversion.surface;
    const bool is_decoding = surface.input == Medium::bytes;
    classify_texts_as(Kind::other, conversion.rules);
    conversion.rules.causes = coding_causes(is_decoding);
    surface.check = fault_in_coding;
    surface.draw_args = draw_coding;
    surface.case_rules = is_decoding ? decoding_rules() : encoding_rules();
    surface.generators = is_decoding ? byte_generators() : character_generators(true);
    if (is_decoding) surface.generators.push_back({"encoded", draw_encoded_bytes, true});
  };
  for (const char* name : {"str.encode", "bytes.decode"}) {
    hooks.surfaces[name] = {
        .reference = [](const Case& item, Version,
                        Result& out) { apply_coding(item, coding_of(item), out); },
        .complete = complete};
  }
}

}  // namespace reprdiff::python
