#include "secrets/redact.h"

#include <algorithm>
#include <cstdint>

#include "base/unicode.h"
#include "fuzz/input.h"
#include "secrets/known.h"
#include "secrets/secrets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  using fuzzing::require;
  const std::string text = valid_utf8({reinterpret_cast<const char*>(data), size});
  std::size_t end = 0;
  for (const Secret& secret : find_secrets(text)) {
    require(secret.offset >= end && secret.length > 0);
    end = secret.offset + secret.length;
  }
  require(end <= text.size());
  KnownValues known;
  for (const Secret& secret : find_secrets_in_data(text)) {
    require(secret.length > 0 && secret.offset + secret.length <= text.size());
    known.add_secret(text.substr(secret.offset, secret.length), "", KnownValues::Reach::anywhere);
  }
  for (const Secret& secret : known.find_in(text)) require(secret.offset + secret.length <= text.size());
  for (const auto redact : {redact_secrets, redact_emails, redact_home}) {
    const std::string once = redact(text);
    require(redact(once) == once);
    require(valid_utf8(once) == once);
    require(std::count(once.begin(), once.end(), '`') == std::count(text.begin(), text.end(), '`'));
  }
  require(count_code_points(clip(text, size / 2)) <= size / 2);
  return 0;
}
