#include "measure/judging/local_pool.h"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <exception>

namespace riskgate {
namespace {

constexpr std::size_t k_batch_calls = 128;
constexpr std::size_t k_batch_bytes = 1U << 20;

std::size_t bytes_in(const Action& action) {
  std::size_t bytes = action.command.size();
  for (const TextChange& change : action.changes) bytes += change.before.size() + change.after.size();
  return action.kind == Action::Kind::tool ? action.arguments.dump().size() : bytes;
}

std::size_t most_running() {
  static const std::size_t cores = std::clamp(sysconf(_SC_NPROCESSORS_ONLN), 1L, 8L);
  return cores;
}

}  // namespace

// Not std::thread, whose stack on macOS is a sixteenth of what the parsers have in the hook.
class LocalPool::Batch {
 public:
  Batch(const std::vector<const Gate*>& gates, std::vector<JudgedCall> calls)
      : gates_(gates), calls_(std::move(calls)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8U << 20);
    started_ = pthread_create(&thread_, &attributes, run, this) == 0;
    pthread_attr_destroy(&attributes);
    if (!started_) run(this);
  }
  ~Batch() { wait(); }
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  std::vector<JudgedCall>& results() {
    wait();
    if (error_) std::rethrow_exception(error_);
    return calls_;
  }

 private:
  static void* run(void* self) {
    Batch& batch = *static_cast<Batch*>(self);
    try {
      const Workspace no_facts;
      for (JudgedCall& call : batch.calls_) {
        for (const Gate* gate : batch.gates_) call.decisions.push_back(gate->decide(call.past.call, no_facts));
      }
    } catch (...) {
      batch.error_ = std::current_exception();
    }
    return nullptr;
  }

  void wait() {
    if (std::exchange(started_, false)) pthread_join(thread_, nullptr);
  }

  const std::vector<const Gate*>& gates_;
  std::vector<JudgedCall> calls_;
  pthread_t thread_{};
  bool started_ = false;
  std::exception_ptr error_;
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
