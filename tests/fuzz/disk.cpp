// What the analysis reads outside the call. The head is a command or a state, and the parts are its surroundings: files
// by their paths from the project or from ~, "$VARIABLE", and "git ARGUMENTS" for what git prints when its own start
// so. An input with no parts goes straight to each reader of settings, which is far faster.
#include <map>

#include "base/error.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "fuzz/input.h"
#include "gate/gate.h"
#include "gate/hazards.h"
#include "gate/record.h"
#include "world/program_settings.h"

namespace riskgate::fuzzing {
namespace {

constexpr const char* k_home = "/home/user";
constexpr const char* k_project = "/home/user/app";

class MadeUpDisk : public Workspace {
 public:
  explicit MadeUpDisk(const Bundle& bundle) {
    for (auto [name, content] : bundle.parts) {
      if (consume_prefix(name, "git ")) {
        git_outputs_.push_back({name, content});
      } else if (consume_prefix(name, "$")) {
        variables_.emplace(name, content);
      } else {
        files_.emplace(absolute_path(k_project, expand_home(name, k_home)), content);
      }
    }
  }

  bool has_disk() const override { return true; }

  std::optional<std::string> first_bytes(const std::string& path, std::size_t count) const override {
    const auto found = files_.find(path);
    return found == files_.end() ? std::nullopt : std::optional(found->second.substr(0, count));
  }

  std::optional<FileStatus> status(const std::string& path) const override {
    if (const auto found = files_.find(path); found != files_.end())
      return FileStatus{.kind = FileStatus::Kind::file, .is_regular = true, .size = found->second.size()};
    const bool exists = is_within(k_project, path) || !list(path).empty();
    return FileStatus{.kind = exists ? FileStatus::Kind::folder : FileStatus::Kind::absent};
  }

  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [path, content] : files_) {
      std::string_view below = path_below(path, folder).value_or("");
      const std::string_view name = take_until(below, '/');
      if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) names.emplace_back(name);
    }
    return names;
  }

  std::optional<std::string> resolve_links(const std::string& path) const override {
    return status(path)->exists() ? std::optional(path) : std::nullopt;
  }

  std::optional<Repository> repository(const std::string& folder) const override {
    if (git_outputs_.empty() || !is_within(folder, k_project)) return std::nullopt;
    return Repository{k_project, join_path(k_project, ".git"), join_path(k_project, ".git")};
  }

  std::optional<std::string> git(const Repository& /*repository*/,
                                 const std::vector<std::string>& arguments) const override {
    const std::string line = riskgate::join(arguments, " ");
    for (const auto& [start, output] : git_outputs_) {
      if (line.starts_with(start)) return std::string(output);
    }
    return "";
  }

  std::optional<std::string> variable(const std::string& name) const override {
    const auto found = variables_.find(name);
    return found == variables_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::map<std::string, std::string> files_;
  std::map<std::string, std::string> variables_;
  std::vector<Bundle::Part> git_outputs_;
};

std::optional<Call> call_in(std::string_view head) try {
  const Json state = try_parse_json(head).value_or(Json::Object{{"command", valid_utf8(head)}});
  return call_from_state(state, k_project, k_home);
} catch (const Error&) {
  return std::nullopt;
}

void decide_among(const Bundle& bundle) {
  static const Gate k_gate(parse_config("judge = \"local\"", "config.toml", k_home), {k_home});
  static const Library k_library;
  const std::optional<Call> call = call_in(bundle.head);
  if (!call) return;
  const MadeUpDisk disk(bundle);
  const Decision decision = k_gate.decide(*call, disk);
  require(decision.failures.empty());
  const std::optional<Ask> ask = decision.would_ask() ? std::optional(explain_ask(decision)) : std::nullopt;
  require(!ask || !contains(ask->reason, '\033'));
  parse_json(log_record(k_gate, decision, ask, {}).dump());
  if (call->action.kind != Action::Kind::edit) return;
  for (const Effect& effect : decision.analysis.effects) new_hazard(decision, effect, k_library, disk);
}

struct EveryFile : Workspace {
  std::optional<std::string> first_bytes(const std::string& /*path*/, std::size_t count) const override {
    return std::string(bytes.substr(0, count));
  }
  std::string_view bytes;
};

void read_as_settings(std::string_view bytes) {
  EveryFile disk;
  disk.bytes = bytes;
  kube_context(disk, {"/config"}, "");
  docker_context(disk, "/docker", "");
  aws_profile(disk, "/config", "default");
  gcloud_project(disk, "/gcloud", "");
  azure_subscription(disk, "/azure");
  for (const char* file : {"/fly.toml", "/app.json", "/wrangler.jsonc"}) top_setting(disk, file, "app");
  parse_env_file(bytes);
}

void decode(const std::string& bytes) {
  const std::string text = decode_text(bytes);
  require(is_wide_text(bytes) ? valid_utf8(text) == text : text == without_bom(bytes));
  if (const std::optional<FileText> start = text_of_file(bytes, bytes.size() / 2))
    require(bytes.empty() || !start->is_whole);
  const std::string line = printable(without_lookalikes(text));
  require(!contains(line, '\n') && !contains(line, '\033'));
  fold_case(text);
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate::fuzzing;
  const Bundle bundle(text_of(data, size));
  if (bundle.parts.empty()) {
    read_as_settings(bundle.head);
    decode(std::string(bundle.head));
  } else {
    decide_among(bundle);
  }
  return 0;
}
