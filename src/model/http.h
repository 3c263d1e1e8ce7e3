#pragma once

#include <curl/curl.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "model/endpoint.h"
#include "model/failure.h"

namespace riskgate {

struct HttpResponse {
  std::optional<ModelFailure> failure;  // No whole response came.
  bool connection_broke = false;        // The server was there, so another try may work.
  long status = 0;
  std::string body;
  std::string request_id;
  std::optional<int> retry_after_ms;
  bool answered_by_fallback = false;  // A gateway put another model in its place.
};

// One libcurl handle for one endpoint. It keeps its connection from one request to the next.
class Transfer {
 public:
  explicit Transfer(const Endpoint& endpoint);
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;

  // A POST. The timeout covers DNS, connecting and the last byte.
  void prepare(std::string_view path, std::string body, int timeout_ms);
  HttpResponse perform() { return finish(curl_easy_perform(handle())); }

  // For a caller that drives the handle itself.
  CURL* handle() const { return handle_.get(); }
  HttpResponse finish(CURLcode code);

 private:
  void add_header(const std::string& header);
  void set_up_tls();
  ModelFailure failure_of(CURLcode code) const;

  const Endpoint& endpoint_;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_;
  std::string request_;
  HttpResponse response_;
  int timeout_ms_ = 0;
  char error_[CURL_ERROR_SIZE] = {};
  std::unique_ptr<CURL, void (*)(CURL*)> handle_;  // Last, since it points at the rest.
};

}  // namespace riskgate
