#include "report/plots.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>

#include "util/text.hpp"

namespace reprdiff {
namespace {

// The area of the bars, inside a picture of 480 by 160.
constexpr double plot_left = 64;
constexpr double plot_width = 400;
constexpr double plot_top = 10;
constexpr double plot_height = 120;
constexpr double least_visible_height = 2;

struct Bar {
  std::optional<double> value;  ///< nothing where there was no case
  std::string label;            ///< under the axis; may be empty
  std::string tip;
};

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text) {
  return std::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     text);
}

std::string bar_chart(std::string_view caption, const std::vector<Bar>& bars, double highest,
                      std::string_view highest_label) {
  constexpr double bottom = plot_top + plot_height;
  const double step = plot_width / static_cast<double>(bars.size());
  std::string shapes = svg_text(plot_left - 6, plot_top + 4, "end", highest_label) +
                       svg_text(plot_left - 6, bottom + 4, "end", "0");
  for (std::size_t at = 0; at < bars.size(); ++at) {
    const auto& [value, label, tip] = bars[at];
    const double left = plot_left + step * static_cast<double>(at);
    const auto add_rectangle = [&, &title = tip](std::string_view style, double height) {
      shapes += std::format(
          R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)",
          style, left + 0.5, bottom - height, step - 1, height, title);
    };
    if (value) add_rectangle("tested", plot_height);
    if (value > 0.0)
      add_rectangle("bar", std::max(*value / highest * plot_height, least_visible_height));
    if (!label.empty()) shapes += svg_text(left + step / 2, bottom + 18, "middle", label);
  }
  return std::format(
      "<figure><figcaption>{0}</figcaption>"
      R"(<svg viewBox="0 0 480 160" role="img" aria-label="{0}">{1})"
      R"(<path d="M{2} {3}h{4}"/></svg></figure>)"
      "\n",
      caption, shapes, plot_left, bottom, plot_width);
}

}  // namespace

std::string plot_rate_by_exponent(const Tally& tally) {
  if (std::ranges::none_of(tally.bands, &Band::diverged)) return "";
  const Format& format = format_of(tally.type);
  std::vector<Bar> bars;
  double highest = 0;
  for (int band = 0; band < band_count; ++band) {
    const auto [cases, diverged] = tally.bands.at(band);
    const int first = lowest_exponent_of(format, band);
    const int last = lowest_exponent_of(format, band + 1) - 1;
    if (last < first) continue;  // a narrow format has fewer exponents than there are bands
    Bar& bar = bars.emplace_back();
    bar.label = std::to_string(first);
    bar.tip = std::format("exponents {} to {}: {} of {}", first, last, format_count(diverged),
                          format_count(cases));
    if (cases == 0) continue;
    bar.value = 100.0 * static_cast<double>(diverged) / static_cast<double>(cases);
    highest = std::max(highest, *bar.value);
  }
  for (std::size_t at = 0; at < bars.size(); ++at) {
    if (at % 8 != 0) bars[at].label.clear();
  }
  const double unit = std::pow(10, std::floor(std::log10(highest)));
  highest = std::ceil(highest / unit) * unit;
  return bar_chart(tally.known > 0 ? "Divergence rate by binary exponent, with the known"
                                   : "Divergence rate by binary exponent",
                   bars, highest, std::format("{:g}%", highest));
}

std::string plot_ulp_histogram(const Tally& tally) {
  constexpr std::size_t longest_counted = 10;  ///< bits; all greater distances share a bar
  std::array<std::uint64_t, longest_counted + 2> counts{};
  for (const auto& [kind, finding] : tally.findings) {
    for (std::size_t length = 0; length < finding.ulp_histogram.size(); ++length)
      counts.at(std::min(length, longest_counted + 1)) += finding.ulp_histogram.at(length);
  }
  const std::uint64_t highest = std::ranges::max(counts);
  if (highest == 0) return "";
  std::vector<Bar> bars;
  for (std::size_t length = 0; length < counts.size(); ++length) {
    const std::uint64_t first = (std::uint64_t{1} << length) / 2;
    const std::string range = length > longest_counted ? std::format("{} or more", first)
                              : length < 2 ? std::to_string(first)
                                           : std::format("{} to {}", first, 2 * first - 1);
    bars.push_back({static_cast<double>(counts.at(length)),
                    length > longest_counted ? "more" : std::to_string(first),
                    std::format("{} ULP: {}", range, format_count(counts.at(length), "case"))});
  }
  return bar_chart("Cases by distance from the expected value, in ULP", bars,
                   static_cast<double>(highest), format_count(highest));
}

}  // namespace reprdiff
