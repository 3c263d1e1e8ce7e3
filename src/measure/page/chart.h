#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "measure/page/html.h"

// Inline SVG that takes its colours from the page. Lines are blue, orange, then grey.
namespace riskgate::html {

struct Point {
  double x = 0;
  double y = 0;
  std::string tooltip;  // A point that has one is drawn as a dot.
};

struct Line {
  std::string name;
  std::vector<Point> points;
  bool dashed = false;
};

// Both axes are shares. x runs from 0 to 1, and y from 0 to a round number above the largest value.
struct LineChart {
  std::string title;
  std::string x_label;
  std::vector<Line> lines;
};
Html line_chart(const LineChart& chart);

struct Bar {
  std::string label;
  std::size_t count = 0;
};

// Counts, such as calls a day.
struct BarChart {
  std::string title;
  std::string unit;
  std::vector<Bar> bars;
};
Html bar_chart(const BarChart& chart);

}  // namespace riskgate::html
