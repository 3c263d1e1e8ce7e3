// How much work one analysis may still do. It counts work and not time, so that a busy machine gives the same verdict.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace riskgate {

// Ends an analysis whose work is past a limit. What was found until then stands.
struct LimitReached {
  std::string limit;
};

class Budget {
 public:
  // These throw LimitReached.
  void spend(std::size_t steps = 1);
  void spend_bytes(std::size_t bytes);

  // One level of nesting, for as long as it lives. A script, task or function gives its name, to find recursion.
  class Nesting {
   public:
    explicit Nesting(Budget& budget, std::string_view name = "");
    ~Nesting() { budget_.open_.pop_back(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

    bool is_recursive() const;

   private:
    Budget& budget_;
  };

 private:
  std::vector<std::string> open_;
  std::size_t steps_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace riskgate
