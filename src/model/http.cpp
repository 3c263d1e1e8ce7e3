#include "model/http.h"

#include <algorithm>
#include <new>

#include "base/clock.h"
#include "base/error.h"
#include "base/os/platform.h"
#include "base/text.h"
#include "base/unicode.h"
#include "model/platform.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

using Kind = ModelFailure::Kind;

constexpr std::size_t k_largest_response = 1U << 20;
constexpr double k_longest_retry_after_ms = 120'000;

CURL* new_handle() {
  static const CURLcode started = (prepare_process_for_network(), curl_global_init(CURL_GLOBAL_DEFAULT));
  CURL* handle = started == CURLE_OK ? curl_easy_init() : nullptr;
  if (handle == nullptr) throw std::bad_alloc();
  return handle;
}

std::size_t take_body(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
  std::string& body = static_cast<HttpResponse*>(target)->body;
  if (body.size() + count > k_largest_response) return 0;
  body.append(bytes, count);
  return count;
}

int as_delay(double delay_ms) {
  return delay_ms > 0 ? static_cast<int>(std::min(delay_ms, k_longest_retry_after_ms)) : 0;
}

// Seconds, or an HTTP date.
std::optional<int> read_retry_after(std::string_view value) {
  if (const std::optional<double> seconds = parse_number(value)) return as_delay(*seconds * 1000);
  const time_t date = curl_getdate(std::string(value).c_str(), nullptr);
  if (date < 0) return std::nullopt;
  return as_delay(static_cast<double>(date) * 1000 - static_cast<double>(now()));
}

std::size_t take_header(char* bytes, std::size_t /*one*/, std::size_t count, void* target) {
  HttpResponse& response = *static_cast<HttpResponse*>(target);
  std::string_view value(bytes, count);
  const std::string name = to_lower(take_until(value, ':'));
  value = trim(value);
  if (name == "retry-after-ms") {
    if (const std::optional<double> delay = parse_number(value)) response.retry_after_ms = as_delay(*delay);
  } else if (name == "retry-after" && !response.retry_after_ms) {
    response.retry_after_ms = read_retry_after(value);
  } else if (is_one_of(name, {"x-typesafe-request-id", "x-generation-id", "x-vercel-id"})) {
    response.request_id = printable(shorten(value, 100));
  } else if (name.starts_with("x-ai-gateway-") && name.ends_with("-fallback-triggered") && value != "false") {
    response.answered_by_fallback = true;
  }
  return count;
}

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

}  // namespace

// libcurl follows no redirect unless told to, so the key goes to this endpoint and no other.
Transfer::Transfer(const Endpoint& endpoint)
    : endpoint_(endpoint), headers_(nullptr, curl_slist_free_all), handle_(new_handle(), curl_easy_cleanup) {
  if (!endpoint.key.empty()) add_header("Authorization: Bearer " + endpoint.key);
  for (const char* header : {"Content-Type: application/json", "Accept: application/json", "Expect:"})
    add_header(header);
  CURL* curl = handle();
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers_.get());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, RISKGATE_USER_AGENT);
  curl_easy_setopt(curl, CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, error_);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response_);
  curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, take_header);
  curl_easy_setopt(curl, CURLOPT_HEADERDATA, &response_);
#if LIBCURL_VERSION_NUM >= 0x075700
  // Without it, a silent DNS server holds the process long past the timeout.
  curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);
#endif
  if (endpoint.loopback) curl_easy_setopt(curl, CURLOPT_PROXY, "");
  set_up_tls();
}

void Transfer::add_header(const std::string& header) {
  headers_.reset(curl_slist_append(headers_.release(), header.c_str()));
}

void Transfer::set_up_tls() {
  curl_easy_setopt(handle(), CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
  // Windows would refuse a certificate that names no list of revoked ones, as a company's own often does not.
  if (k_on_windows) curl_easy_setopt(handle(), CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
  const TrustStore trust = find_trust_store(endpoint_);
  if (trust.folder.empty() && trust.bundle.empty()) return;
  for (const CURLoption option : {CURLOPT_CAINFO, CURLOPT_PROXY_CAINFO})
    curl_easy_setopt(handle(), option, or_null(trust.bundle));
  for (const CURLoption option : {CURLOPT_CAPATH, CURLOPT_PROXY_CAPATH})
    curl_easy_setopt(handle(), option, or_null(trust.folder));
}

void Transfer::prepare(std::string_view path, std::string body, int timeout_ms) {
  request_ = std::move(body);
  response_ = {};
  timeout_ms_ = std::max(timeout_ms, 1);  // To libcurl, zero means for ever.
  CURL* curl = handle();
  curl_easy_setopt(curl, CURLOPT_URL, (endpoint_.base_url + std::string(path)).c_str());
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(timeout_ms_));
  curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, static_cast<long>(request_.size()));
  curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request_.data());
}

HttpResponse Transfer::finish(CURLcode code) {
  curl_easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &response_.status);
  if (code != CURLE_OK) response_.failure = failure_of(code);
  // A connection that breaks early fails the handshake.
  response_.connection_broke = code == CURLE_SSL_CONNECT_ERROR || code == CURLE_RECV_ERROR ||
                               code == CURLE_SEND_ERROR || code == CURLE_GOT_NOTHING || code == CURLE_PARTIAL_FILE;
  return std::move(response_);
}

ModelFailure Transfer::failure_of(CURLcode code) const {
  const std::string& url = endpoint_.base_url;
  // A proxy's address may hold a password.
  const std::string detail = printable(redact_secrets(error_[0] != 0 ? error_ : curl_easy_strerror(code)));
  // Under TLS 1.3 a server's refusal, as for want of a client certificate, arrives with the first read.
  const bool was_refused_late = code == CURLE_RECV_ERROR && contains(detail, " alert ");
  switch (was_refused_late ? CURLE_SSL_CONNECT_ERROR : code) {
    case CURLE_OPERATION_TIMEDOUT:
      return {Kind::timeout, fmt::format("{} did not answer within the deadline ({} ms were left)", url, timeout_ms_)};
    case CURLE_WRITE_ERROR:
      return {Kind::bad_response, fmt::format("{} sent more than {} bytes", url, k_largest_response)};
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
      return {Kind::bad_response, fmt::format("{} did not answer in HTTP: {}", url, detail)};
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
      return {Kind::tls, fmt::format("cannot verify the certificate of {} ({}), so nothing was sent; for a private CA, "
                                     "set ca_file under [model]",
                                     url, detail)};
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_SSL_CIPHER:
    case CURLE_SSL_CERTPROBLEM:
      return {Kind::tls, fmt::format("the TLS handshake with {} failed ({}); check base_url under [model], and any "
                                     "proxy on the way",
                                     url, detail)};
    default: return {Kind::unreachable, fmt::format("cannot reach {}: {}", url, detail)};
  }
}

}  // namespace riskgate
