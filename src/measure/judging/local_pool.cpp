#include "measure/judging/local_pool.h"

#include <algorithm>
#include <future>
#include <thread>
#include "base/os/thread.h"

namespace riskgate {
namespace {

constexpr std::size_t k_batch_calls = 128;
constexpr std::size_t k_batch_bytes = 1U << 20;

std::size_t bytes_in(const Action& action) {
  std::size_t bytes = action.command.size();
  for (const FileEdit& edit : action.edits) {
    for (const TextChange& change : edit.changes) bytes += change.before.size() + change.after.size();
  }
  return action.kind == Action::Kind::tool ? action.arguments.dump().size() : bytes;
}

std::size_t most_running() {
  static const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  return cores;
}

}  // namespace

class LocalPool::Batch {
 public:
  Batch(const std::vector<const Gate*>& gates, std::vector<JudgedCall> calls)
      : calls_(std::move(calls)), done_(start_thread([this, &gates] { judge(gates); })) {}
  ~Batch() { done_.wait(); }

  std::vector<JudgedCall>& results() {
    done_.get();
    return calls_;
  }

 private:
  void judge(const std::vector<const Gate*>& gates) {
    const Workspace no_facts;
    for (JudgedCall& call : calls_) {
      for (const Gate* gate : gates) call.decisions.push_back(gate->decide(call.past.call, no_facts));
    }
  }

  std::vector<JudgedCall> calls_;
  std::shared_future<void> done_;
};

LocalPool::LocalPool(std::vector<const Gate*> gates, std::function<void(JudgedCall&)> on_judged)
    : gates_(std::move(gates)), on_judged_(std::move(on_judged)) {}

LocalPool::~LocalPool() = default;

void LocalPool::add(PastCall past) {
  filling_bytes_ += bytes_in(past.call.action);
  filling_.reserve(k_batch_calls);
  filling_.push_back({std::move(past)});
  if (filling_.size() >= k_batch_calls || filling_bytes_ >= k_batch_bytes) launch();
}

void LocalPool::drain() {
  if (!filling_.empty()) launch();
  while (!running_.empty()) deliver_first();
}

void LocalPool::launch() {
  running_.push_back(std::make_unique<Batch>(gates_, std::exchange(filling_, std::vector<JudgedCall>())));
  filling_bytes_ = 0;
  if (running_.size() > most_running()) deliver_first();
}

void LocalPool::deliver_first() {
  for (JudgedCall& call : running_.front()->results()) on_judged_(call);
  running_.pop_front();
}

}  // namespace riskgate
