#include "number/block_reader.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>
#include <array>
#include <utility>

#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr int layout_slots_log2 = 12;
constexpr std::size_t layout_slots = std::size_t{1} << layout_slots_log2;

/// After the shuffle, the digits end at byte 24, and those of the exponent at byte 28.
constexpr std::size_t digits_end = 24;
constexpr std::size_t exponent_end = 28;
/// In a shuffle, this gives a zero.
constexpr std::uint8_t no_source = 0x80;

std::size_t slot_of(std::uint64_t key) {
  return key * 0x9E3779B97F4A7C15 >> (64 - layout_slots_log2);
}

}  // namespace

/// Texts with the same characters in the same places, but for which digits they have.
struct alignas(64) BlockReader::Layout {
  using Bytes = std::array<std::uint8_t, sizeof(NumberBlock::Row)>;

  /// Each byte of a text is from `least` to `least + span`.
  Bytes least{};
  Bytes span{};
  Bytes sources{};                        ///< the shuffle
  std::array<std::int16_t, 8> weights{};  ///< of the groups of four digits, in pairs
  std::array<std::int32_t, 4> addends{};  ///< to each member of DigitGroups
  std::uint64_t key = 0;                  ///< 0 in an empty slot

  /// Returns false unless the text is [+-]digits[.digits][e[+-]digits], and short enough.
  bool learn(std::string_view text) {
    span.fill(UINT8_MAX);
    sources.fill(no_source);
    for (std::size_t at = 0; at < text.size(); ++at) {
      least[at] = is_digit(text[at]) ? '0' : text[at];
      span[at] = is_digit(text[at]) ? 9 : 0;
    }
    std::string_view rest = text;
    const bool negative = consume_sign(rest);
    const std::string_view whole = consume_digits(rest);
    const std::string_view fraction = consume(rest, ".") ? consume_digits(rest) : rest.substr(0, 0);
    const bool has_exponent = consume_ignoring_case(rest, "e");
    const bool is_small = has_exponent && consume_sign(rest);
    const std::string_view exponent = consume_digits(rest);
    if (!rest.empty() || whole.empty() || has_exponent == exponent.empty() ||
        whole.size() + fraction.size() >= digits_end ||
        exponent.size() > exponent_end - digits_end) {
      return false;
    }
    const auto move_to = [&](std::size_t end, std::string_view digits) {
      for (std::size_t at = 0; at < digits.size(); ++at)
        sources[end - digits.size() + at] = digits.data() + at - text.data();
    };
    move_to(digits_end - fraction.size(), whole);
    move_to(digits_end, fraction);
    move_to(exponent_end, exponent);
    if (whole.size() > 1) {
      ++least[whole.data() - text.data()];
      --span[whole.data() - text.data()];
    }
    weights = {10'000, 1, 10'000, 1, 10'000, 1, static_cast<std::int16_t>(is_small ? -1 : 1), 0};
    addends = {negative ? DigitGroups::minus : 0, 0, 0, -static_cast<int>(fraction.size())};
    return true;
  }
};

BlockReader::BlockReader(Syntax syntax, VectorUnit unit)
    : syntax_(std::move(syntax)), unit_(unit), layouts_(layout_slots) {}

BlockReader::~BlockReader() = default;

[[gnu::noinline]] const BlockReader::Layout& BlockReader::find_or_learn(std::uint64_t key,
                                                                        std::string_view text) {
  if (layout_count_ == layout_slots / 2) {
    std::ranges::fill(layouts_, Layout());
    layout_count_ = 0;
  }
  std::size_t slot = slot_of(key);
  while (layouts_[slot].key != key && layouts_[slot].key != 0) slot = (slot + 1) % layout_slots;
  Layout& layout = layouts_[slot];
  if (layout.key == key) return layout;
  ++layout_count_;
  if (text.size() == NumberBlock::too_long || !layout.learn(text) || !syntax_(text))
    layout = {.addends = {DigitGroups::unread}};
  layout.key = key;
  return layout;
}

inline const BlockReader::Layout& BlockReader::layout_for(std::uint64_t key,
                                                          const NumberBlock& block,
                                                          std::size_t at) {
  const Layout& likely = layouts_[slot_of(key)];
  return likely.key == key ? likely : find_or_learn(key, block.text(at));
}

#ifdef __x86_64__

namespace {

template <typename Vector, typename Source>
[[REPRDIFF_AVX2]] Vector load_vector(const Source& source) {
  static_assert(sizeof(Vector) == sizeof(Source));
  Vector vector;
  std::memcpy(&vector, &source, sizeof vector);
  return vector;
}

/// The size of a text, and where it has digits and minus signs. It is never 0.
[[REPRDIFF_AVX2]] std::uint64_t layout_key(std::uint32_t digits, std::uint32_t minuses,
                                           unsigned size) {
  return std::uint64_t{_bzhi_u32(digits, size)} << 32 | _bzhi_u32(minuses, size) | 1U << size;
}

/// Turns the shuffled digits into groups.
template <typename Layout>
[[REPRDIFF_AVX2]] void store_groups(__m256i digits, const Layout& layout, bool fits,
                                    DigitGroups& out) {
  const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
  const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
  const __m128i packed =
      _mm_packus_epi32(_mm256_castsi256_si128(fours), _mm256_extracti128_si256(fours, 1));
  const __m128i groups = _mm_add_epi32(_mm_madd_epi16(packed, load_vector<__m128i>(layout.weights)),
                                       load_vector<__m128i>(layout.addends));
  std::memcpy(&out, &groups, sizeof out);
  if (!fits) [[unlikely]]
    out.high = DigitGroups::unread;
}

}  // namespace

[[REPRDIFF_AVX2, gnu::flatten]] void BlockReader::read_with_avx2(
    const NumberBlock& block, NumberBlock::Column<DigitGroups>& out) {
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    const auto text = load_vector<__m256i>(block.rows[at]);
    const __m256i values = _mm256_sub_epi8(text, _mm256_set1_epi8('0'));
    const __m256i digits = _mm256_cmpeq_epi8(_mm256_min_epu8(values, _mm256_set1_epi8(9)), values);
    const __m256i minuses = _mm256_cmpeq_epi8(text, _mm256_set1_epi8('-'));
    const Layout& layout = layout_for(
        layout_key(_mm256_movemask_epi8(digits), _mm256_movemask_epi8(minuses), block.sizes[at]),
        block, at);
    const __m256i excess =
        _mm256_subs_epu8(_mm256_sub_epi8(text, load_vector<__m256i>(layout.least)),
                         load_vector<__m256i>(layout.span));
    // A shuffle reaches only 16 bytes, so each half of the text has its own.
    const auto sources = load_vector<__m256i>(layout.sources);
    const __m256i moved =
        _mm256_blendv_epi8(_mm256_shuffle_epi8(_mm256_permute4x64_epi64(values, 0x44), sources),
                           _mm256_shuffle_epi8(_mm256_permute4x64_epi64(values, 0xEE), sources),
                           _mm256_slli_epi16(sources, 3));
    store_groups(moved, layout, _mm256_testz_si256(excess, excess) != 0, out[at]);
  }
}

[[REPRDIFF_AVX512, gnu::flatten]] void BlockReader::read_with_avx512(
    const NumberBlock& block, NumberBlock::Column<DigitGroups>& out) {
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    const auto text = load_vector<__m256i>(block.rows[at]);
    const __m256i values = _mm256_sub_epi8(text, _mm256_set1_epi8('0'));
    const Layout& layout =
        layout_for(layout_key(_mm256_cmple_epu8_mask(values, _mm256_set1_epi8(9)),
                              _mm256_cmpeq_epi8_mask(text, _mm256_set1_epi8('-')), block.sizes[at]),
                   block, at);
    const __mmask32 excess =
        _mm256_cmpgt_epu8_mask(_mm256_sub_epi8(text, load_vector<__m256i>(layout.least)),
                               load_vector<__m256i>(layout.span));
    const auto sources = load_vector<__m256i>(layout.sources);
    const __m256i moved =
        _mm256_maskz_permutexvar_epi8(~_mm256_movepi8_mask(sources), sources, values);
    store_groups(moved, layout, excess == 0, out[at]);
  }
}

#endif

void BlockReader::read([[maybe_unused]] const NumberBlock& block,
                       NumberBlock::Column<DigitGroups>& out) {
#ifdef __x86_64__
  if (unit_ == VectorUnit::avx512) return read_with_avx512(block, out);
  if (unit_ == VectorUnit::avx2) return read_with_avx2(block, out);
#endif
  out.fill({DigitGroups::unread});
}

}  // namespace reprdiff
