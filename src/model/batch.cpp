#include "model/batch.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <memory>

#include "model/exchange.h"

namespace riskgate {
namespace {

using Kind = ModelFailure::Kind;
using std::chrono::milliseconds;

constexpr RetryPolicy k_batch_policy{
    .attempts = 3, .rate_limited_attempts = 12, .first_delay_ms = 500, .retries_unreachable = true};
constexpr int k_shortest_timeout_ms = 10'000;
constexpr int k_poll_ms = 100;
constexpr std::size_t k_most_in_flight = 16;
constexpr std::size_t k_most_failures_in_a_row = 16;

// One connection's worth of work: idle, waiting to send, or sending.
struct Lane {
  explicit Lane(const Endpoint& endpoint) : transfer(endpoint) {}

  Transfer transfer;
  std::optional<Exchange> exchange;
  std::size_t index = 0;
  bool sending = false;
  Deadline not_before{milliseconds(0)};
};

class BatchRun {
 public:
  BatchRun(const Endpoint& endpoint, const ModelBatch& batch) : endpoint_(endpoint), batch_(batch) {
    const std::size_t lanes = std::min(batch.size, k_most_in_flight);
    while (lanes_.size() < lanes) lanes_.emplace_back(endpoint);
    multi_ = curl_multi_init();
    curl_multi_setopt(multi_, CURLMOPT_MAXCONNECTS, static_cast<long>(lanes));
  }
  BatchRun(const BatchRun&) = delete;
  BatchRun& operator=(const BatchRun&) = delete;
  ~BatchRun() {
    for (const Lane& lane : lanes_) curl_multi_remove_handle(multi_, lane.transfer.handle());
    curl_multi_cleanup(multi_);
  }

  std::optional<ModelFailure> run() {
    while (true) {
      for (Lane& lane : lanes_) feed(lane);
      if (is_over()) return ending_;
      int running = 0;
      curl_multi_perform(multi_, &running);
      if (!collect()) curl_multi_poll(multi_, nullptr, 0, k_poll_ms, nullptr);
    }
  }

 private:
  bool is_over() const {
    const bool busy =
        std::any_of(lanes_.begin(), lanes_.end(), [](const Lane& lane) { return lane.exchange.has_value(); });
    return !busy && (stopped_ || next_ == batch_.size);
  }

  void feed(Lane& lane) {
    if (lane.sending || (!lane.exchange && next_ == batch_.size)) return;
    stopped_ = stopped_ || batch_.should_stop();
    if (stopped_ && lane.exchange) deliver(lane);  // It was waiting for a retry.
    if (stopped_ || !hold_.passed() || !lane.not_before.passed()) return;
    if (!lane.exchange) {
      lane.index = next_++;
      lane.exchange.emplace(endpoint_, batch_.request(lane.index), k_batch_policy);
    }
    lane.exchange->prepare(lane.transfer, std::max(endpoint_.timeout_ms, k_shortest_timeout_ms));
    curl_multi_add_handle(multi_, lane.transfer.handle());
    lane.sending = true;
  }

  // Whether any attempt had ended.
  bool collect() {
    bool any = false;
    int queued = 0;
    while (const CURLMsg* message = curl_multi_info_read(multi_, &queued)) {
      const CURLcode code = message->data.result;
      Lane& lane = *std::find_if(lanes_.begin(), lanes_.end(),
                                 [&](const Lane& l) { return l.transfer.handle() == message->easy_handle; });
      curl_multi_remove_handle(multi_, lane.transfer.handle());
      lane.sending = false;
      take(lane, lane.transfer.finish(code));
      any = true;
    }
    return any;
  }

  void take(Lane& lane, const HttpResponse& response) {
    const std::optional<int> delay = lane.exchange->take(response);
    if (!delay) return deliver(lane);
    lane.not_before = Deadline(milliseconds(*delay));
    // A rate limit is the account's, so it holds back every lane.
    const bool for_all = response.status == 429 || response.retry_after_ms.has_value();
    if (for_all && *delay > hold_.milliseconds_left()) hold_ = lane.not_before;
  }

  void deliver(Lane& lane) {
    const ModelReply& reply = lane.exchange->reply();
    if (!reply.failure) failures_in_a_row_ = 0;
    if (reply.failure && !stopped_ && ends_batch(*reply.failure)) {
      ending_ = reply.failure;
      stopped_ = true;
    }
    batch_.on_reply(lane.index, reply);
    lane.exchange.reset();
  }

  // One refused request may be down to its own state, and a run of them is down to the spec.
  bool ends_batch(const ModelFailure& failure) {
    if (failure.kind == Kind::bad_request || failure.counts_toward_pause()) {
      return ++failures_in_a_row_ >= k_most_failures_in_a_row;
    }
    return failure.user_must_fix();
  }

  const Endpoint& endpoint_;
  const ModelBatch& batch_;
  std::deque<Lane> lanes_;
  CURLM* multi_ = nullptr;
  std::size_t next_ = 0;
  std::size_t failures_in_a_row_ = 0;
  Deadline hold_{milliseconds(0)};
  bool stopped_ = false;
  std::optional<ModelFailure> ending_;
};

}  // namespace

std::optional<ModelFailure> ask_model_batch(const Endpoint& endpoint, const ModelBatch& batch) {
  return batch.size == 0 ? std::nullopt : BatchRun(endpoint, batch).run();
}

}  // namespace riskgate
