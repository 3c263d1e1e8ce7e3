#include "gate/events.h"

#include "base/clock.h"
#include "base/os/process.h"
#include "base/path.h"
#include "gate/places.h"
#include "gate/redactor.h"
#include "store/log.h"

namespace riskgate {

std::string current_user() {
  for (const char* variable : {"USER", "LOGNAME", "USERNAME"}) {
    if (const std::optional<std::string> name = environment_variable(variable)) return redacted_id(*name);
  }
  const std::string home = Places::from_environment().home;
  return redacted_id(std::string(Path(home).name()));
}

Json new_event(std::string_view kind) {
  return Json::Object{
      {"v", k_log_version}, {"time", format_timestamp(now())}, {"event", kind}, {"user", current_user()}};
}

}  // namespace riskgate
