#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "gate/gate.h"
#include "measure/sources/past_call.h"

namespace riskgate {

struct JudgedCall {
  PastCall past;
  std::vector<Decision> decisions;  // One for each gate.
};

// Takes calls through Gate::decide on every core, with no working tree. It holds only a few batches at a time, and
// hands the results back in order, on the caller's thread.
class LocalPool {
 public:
  LocalPool(std::vector<const Gate*> gates, std::function<void(JudgedCall&)> on_judged);
  ~LocalPool();

  void add(PastCall past);
  // Waits for all that was added.
  void drain();

 private:
  class Batch;
  void launch();
  void deliver_first();

  std::vector<const Gate*> gates_;
  std::function<void(JudgedCall&)> on_judged_;
  std::vector<JudgedCall> filling_;
  std::size_t filling_bytes_ = 0;
  std::deque<std::unique_ptr<Batch>> running_;
};

}  // namespace riskgate
