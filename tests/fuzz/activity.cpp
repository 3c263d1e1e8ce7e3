// The log as `log` and `report` read it. A head alone is a team's source: a log, or a file of counts. With parts it is
// our own log, beside its "events", the "note" of an open ask, and the "transcript" that /srv/transcript stands for.
#include "measure/activity/activity.h"

#include "agents/replies.h"
#include "base/error.h"
#include "fuzz/input.h"
#include "measure/activity/activity_json.h"
#include "measure/activity/wording.h"
#include "support/files.h"

namespace riskgate::fuzzing {
namespace {

void show(const Activity& activity) {
  parse_json(to_json(activity).dump());
  require(!contains(activity_page(activity, Mode::shadow, ""), "<fuzz"));
}

std::optional<Activity> activity_in(const std::string& source, const Places& places) try {
  return summarise_activity(places, {}, {}, {find_team_source(source, places)});
} catch (const Error&) {
  return std::nullopt;
}

void fuzz(const Bundle& bundle) {
  const testing::ScratchFolder scratch;
  const Places places{.home = "/home/user", .state_folder = scratch.path()};
  const auto write = [&](std::string_view name, std::string_view text) {
    return scratch.write(name, replace_all(text, "/srv/transcript", scratch.path() + "/transcript"));
  };
  const std::string log = write("log/current.jsonl", bundle.head);
  if (bundle.parts.empty()) {
    if (const std::optional<Activity> shared = activity_in(log, places)) show(*shared);
    return;
  }
  write("log/events/current.jsonl", bundle["events"]);
  write("open-asks/1", bundle["note"]);
  write("transcript", bundle["transcript"]);
  follow_up_open_asks(places.state_folder);
  const Activity own = summarise_activity(places, {}, {}, {});
  show(own);
  const std::optional<Activity> counted = activity_in(write("counts.json", counts_only_json(own).dump()), places);
  require(counted && counted->calls == own.calls && counted->asks == own.asks &&
          counted->replies.approved == own.replies.approved);
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate::fuzzing;
  fuzz(Bundle(text_of(data, size)));
  return 0;
}
