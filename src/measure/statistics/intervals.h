#pragma once

#include <cstddef>
#include <vector>

// Every interval here is two-sided, at 95%.
namespace riskgate {

struct Interval {
  double value = 0;
  double low = 0;
  double high = 1;
};

// Wilson's score interval, without continuity correction. With no trials it runs from 0 to 1.
Interval wilson(double share, double trials);

// A share of rows, each of which may stand for several.
class Tally {
 public:
  Tally() = default;
  // Rows of weight one.
  Tally(std::size_t hits, std::size_t rows);
  void add(bool hit, double weight = 1);

  std::size_t hits() const { return hits_; }
  std::size_t rows() const { return rows_; }
  bool empty() const { return rows_ == 0; }
  double share() const { return empty() ? 0 : hit_weight_ / weight_; }
  // Unequal weights count as fewer rows: (Σw)² / Σw².
  Interval interval() const;

 private:
  std::size_t hits_ = 0;
  std::size_t rows_ = 0;
  double hit_weight_ = 0;
  double weight_ = 0;
  double squared_weight_ = 0;
};

// For new sessions. Calls of one session resemble each other, so they count as fewer.
Interval interval_across_sessions(const std::vector<Tally>& sessions);

// The first share minus the second, for two separate groups (Newcombe).
Interval difference(const Interval& first, const Interval& second);

// (fixed − broken) / rows, for two judgments of the same rows (Agresti and Min).
Interval paired_difference(std::size_t fixed, std::size_t broken, std::size_t rows);

}  // namespace riskgate
