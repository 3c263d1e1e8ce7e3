#include "store/pause.h"

#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/os/file.h"
#include "base/stall.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

constexpr int k_failures_before_pause = 3;
constexpr Timestamp k_pause = 30'000;
constexpr Timestamp k_memory = 600'000;  // Failures further apart than this are no run.

Json read_run(const std::string& path) try {
  return try_parse_json(read_file_if_present(path, 4096).value_or("")).value_or(Json());
} catch (const Error&) {
  return {};
}

// A failure in the future means that the clock has jumped, and counts for nothing.
bool failed_within(const Json& run, Timestamp span, Timestamp time) {
  const double age = static_cast<double>(time) - run["at"].number();
  return age >= 0 && age < static_cast<double>(span);
}

// Written in place and without a lock: a torn file or a lost count only costs one more request.
void extend_run(const std::string& path, const std::string& message, Timestamp time) try {
  const Json earlier = read_run(path);
  Json run;
  run.set("failures", failed_within(earlier, k_memory, time) ? earlier["failures"].number() + 1 : 1);
  run.set("at", time);
  run.set("message", message);
  make_folders(Path(path).parent(), ReadableBy::owner);
  File(path, File::Use::overwrite).write(run.dump());
} catch (const Error&) {
  return;
}

}  // namespace

Pause::Pause(const std::string& state_folder, std::string_view endpoint)
    : path_(state_path(state_folder, "pause-" + sha256(endpoint).substr(0, 12))) {}

std::optional<std::string> Pause::reason(Timestamp time) const {
  const auto found = std::make_shared<Json>();
  if (!ends_without_stalling([found, path = path_] { *found = read_run(path); })) return std::nullopt;
  const Json& run = *found;
  if (run["failures"].number() < k_failures_before_pause || !failed_within(run, k_pause, time)) return std::nullopt;
  return run["message"].text();
}

void Pause::note_failure(std::string_view message, Timestamp time) const {
  ends_without_stalling([path = path_, text = std::string(message), time] { extend_run(path, text, time); });
}

void Pause::note_success() const {
  ends_without_stalling([path = path_] { remove_file(path); });
}

}  // namespace riskgate
