#include "measure/page/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace riskgate::html {
namespace {

constexpr double k_width = 520, k_height = 300;
constexpr double k_left = 48, k_right = 504, k_top = 12, k_bottom = 256;
constexpr int k_steps = 5;

// The top of an axis whose steps are 1, 2 or 5 times a power of ten.
double round_top(double largest) {
  const double power = std::pow(10, std::floor(std::log10(largest / k_steps)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power * k_steps >= largest * (1 - 1e-9)) return factor * power * k_steps;
  }
  return 10 * power * k_steps;
}

double x_at(double share) { return k_left + share * (k_right - k_left); }
double y_at(double share) { return k_bottom - share * (k_bottom - k_top); }

std::string label(double x, double y, std::string_view anchor, const Html& text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, text.markup());
}

std::string grid(double top, std::string_view unit) {
  std::string svg;
  for (int step = 0; step <= k_steps; ++step) {
    const double y = y_at(static_cast<double>(step) / k_steps);
    svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", k_left, y, k_right);
    svg += label(k_left - 8, y + 4, "end", fmt::format("{:.7g}{}", top * step / k_steps, unit));
  }
  return svg;
}

std::string series_class(std::size_t index) { return fmt::format("series{}", std::min<std::size_t>(index, 2)); }

Html legend_entry(std::size_t index, const std::string& name) {
  return element("span", element("i", "", series_class(index)) + name);
}

Html figure(const std::string& title, const Html& legend, const std::string& shapes) {
  const Html svg = Html::raw(fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", k_width,
                                         k_height, Html(title).markup(), shapes));
  return element("figure", element("figcaption", title) + element("div", legend, "legend") + svg);
}

std::string line_shapes(const Line& line, std::size_t index, double top) {
  std::string path, dots;
  for (const Point& point : line.points) {
    const double x = x_at(point.x), y = y_at(point.y / top);
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', x, y);
    if (point.tooltip.empty()) continue;
    dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4.5"><title>{}</title></circle>)", x, y,
                        Html(point.tooltip).markup());
  }
  return fmt::format(R"(<g class="{}"><path class="line{}" d="{}"/>{}</g>)", series_class(index),
                     line.dashed ? " dashed" : "", path, dots);
}

std::string bar_shape(const Bar& bar, std::string_view unit, double middle, double width, double top) {
  const double y = y_at(static_cast<double>(bar.count) / top);
  return fmt::format(
      R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)",
      series_class(0), middle - width / 2, y, width, k_bottom - y,
      Html(fmt::format("{}: {} {}", bar.label, bar.count, unit)).markup());
}

}  // namespace

Html line_chart(const LineChart& chart) {
  double top = 0.05;
  for (const Line& line : chart.lines) {
    for (const Point& point : line.points) top = std::max(top, point.y);
  }
  top = round_top(top);
  std::string svg = grid(top * 100, "%") + label(x_at(0.5), k_height - 6, "middle", chart.x_label);
  for (int step = 0; step <= k_steps; ++step) {
    const double x = static_cast<double>(step) / k_steps;
    svg += label(x_at(x), k_bottom + 18, "middle", fmt::format("{:g}", x));
  }
  Html legend;
  for (std::size_t i = 0; i < chart.lines.size(); ++i) {
    svg += line_shapes(chart.lines[i], i, top);
    legend += legend_entry(i, chart.lines[i].name);
  }
  return figure(chart.title, legend, svg);
}

Html bar_chart(const BarChart& chart) {
  constexpr std::size_t k_most_labels = 8;
  double top = k_steps;
  for (const Bar& bar : chart.bars) top = std::max(top, static_cast<double>(bar.count));
  top = round_top(top);
  std::string svg = grid(top, "");
  const auto count = static_cast<double>(chart.bars.size());
  const std::size_t label_every = (chart.bars.size() + k_most_labels - 1) / k_most_labels;
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const double middle = x_at((static_cast<double>(i) + 0.5) / count);
    svg += bar_shape(chart.bars[i], chart.unit, middle, std::min(0.7 * (k_right - k_left) / count, 48.0), top);
    if (i % label_every == 0) svg += label(middle, k_bottom + 18, "middle", chart.bars[i].label);
  }
  return figure(chart.title, Html(), svg);
}

}  // namespace riskgate::html
