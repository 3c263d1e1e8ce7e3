// Docker and the programs that copy its command line.
#include <algorithm>

#include "analysis/programs/files/mounts.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/targets/current.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

using EngineCall = ReaderCall<Reader::engine_work, Reader::container_exec, Reader::container_run>;
using ContainerCall = ReaderCall<Reader::container_exec, Reader::container_run>;

// The machine whose engine gets the command. It has no name if it is this one.
Target engine_of(const EngineCall& call) {
  const bool is_dockers = call.arguments.id.starts_with("docker") && !call.scope.is_elsewhere();
  if (is_dockers && !call.has("--host")) return current_engine(call, call.text("--context")).value_or(Target());
  for (const auto subject : EngineCall::Names{"--host", "--context", "$DOCKER_CONTEXT", "$DOCKER_HOST"}) {
    const std::string address = call.text(subject);
    if (address.empty()) continue;
    const std::string host = host_of(address);
    const bool is_here = embedded::k_local_engines.matches(address) || facts_of_host(host).has(Fact::local);
    return is_here ? Target() : Firing::target_named(host, subject.text);
  }
  return {};
}

struct MountOption {
  Value source;  // A folder, or the name of a volume.
  Value target;
  bool writable = true;
};

// SOURCE:TARGET[:OPTIONS], where the source may start with a drive.
MountOption short_mount(const Value& volume) {
  const std::size_t colon = volume.text.find(':', any_glob_matches("?:\\*|?:/*:/*", volume.text) ? 2 : 0);
  std::string_view rest = std::string_view(volume.text).substr(colon + 1);
  const std::string_view target = take_until(rest, ':');
  return {volume.with_text(volume.text.substr(0, colon)), volume.with_text(target),
          !any_glob_matches("ro|ro,*|*,ro", rest)};
}

MountOption long_mount(const Value& options) {
  MountOption mount;
  for (std::string_view option : split(options.text, ',')) {
    const std::string_view key = take_until(option, '=');
    if (is_one_of(key, {"source", "src"})) mount.source = options.with_text(option);
    if (is_one_of(key, {"target", "destination", "dst"})) mount.target = options.with_text(option);
    if (is_one_of(key, {"readonly", "ro"})) mount.writable = is_one_of(option, {"false", "0"});
  }
  return mount;
}

std::vector<MountOption> mounts_of(const ContainerCall& call) {
  std::vector<MountOption> mounts;
  for (const Value& volume : call.values("--volume")) {
    if (contains(volume.text, ':')) mounts.push_back(short_mount(volume));
  }
  for (const Value& options : call.values("--mount")) mounts.push_back(long_mount(options));
  std::erase_if(mounts, [](const MountOption& mount) { return mount.source.text.empty(); });
  return mounts;
}

Stream run_inside(const ContainerCall& call, std::string_view name, const Values& command, const Facts& where) {
  const std::string engine = engine_of(call).name;
  Scope inside = engine.empty() ? call.scope.elsewhere(name, where) : call.scope.elsewhere(engine, {Fact::remote});
  if (const Values folders = call.values("--workdir"); !folders.empty()) inside.cwd = folders.back();
  for (const MountOption& mount : mounts_of(call)) {
    const bool is_folder = mount.source.text.find_first_of("/\\") != std::string::npos || mount.source.text == ".";
    if (!is_folder || !mount.writable || inside.facts.has(Fact::remote) || call.scope.is_elsewhere()) continue;
    mount_folder(inside, call.context.locator.absolute(call.scope, mount.source), mount.target);
  }
  for (const Value& setting : call.values("--env")) {
    std::string_view value = setting.text;
    const std::string_view variable = take_until(value, '=');
    if (contains(setting.text, '=')) {
      inside.set(variable, setting.with_text(value));
    } else if (const Value* passed = call.scope.find(variable)) {
      inside.set(variable, *passed);
    }
    inside.export_variable(variable);
  }
  return call.context.runner.command(inside, command, call.input);
}

// An image can do anything with what it is given, so handing it the machine is changing the machine.
void check_mount(const Firing& call, const MountOption& mount) {
  const Location place = call.context.locator.locate(call.scope, mount.source);
  if (place.facts.has_any({Fact::project, Fact::temp, Fact::cache})) return;
  if (mount.source.text.ends_with(".sock") || place.facts.has_any({Fact::secret, Fact::unknown})) {
    call.add_gap(Gap::Kind::opaque, "a container with " + place.shown);
  } else if (mount.writable && (place.facts.has_any({Fact::root, Fact::gate}) || is_within(place.path, "/etc"))) {
    Effect effect = call.effect(Verb::changes_system, place.shown);
    effect.facts.add(Fact::mounted);
    call.add(std::move(effect));
  }
}

// hashicorp/terraform:1.9 runs terraform, and amazon/aws-cli runs aws.
std::string program_of_image(std::string_view image) {
  std::string_view name = file_name(image.substr(0, image.find('@')));
  name = name.substr(0, name.find(':'));
  return std::string(name.substr(0, name.rfind("-cli")));
}

Values command_of_image(const ContainerCall& call, const Values& words) {
  Values command = call.values("--entrypoint");
  if (command.empty() && words.size() > 1) {
    const std::string& first = words[1].text;
    const std::string own = program_of_image(words.front().text);
    const bool is_tool = embedded::k_tool_images.matches(own);
    const bool is_shell = any_glob_matches("sh|bash|/*", first);
    if (is_tool && first != own && !is_shell) {
      command.push_back(Value::of(own));
    } else if (first.starts_with('-')) {
      return {};
    }
  }
  std::erase_if(command, [](const Value& word) { return word.text.empty(); });
  command.insert(command.end(), words.begin() + 1, words.end());
  return command;
}

}  // namespace

// Routine on this machine, and a change to live resources on another.
Stream readers::engine_work(const ReaderCall<Reader::engine_work>& call) {
  Effect effect = call.effect(Verb::works, call.arguments.title);
  effect.aim_at(engine_of(call));
  if (!effect.host.empty()) effect.verb = effect.facts.has(Fact::removes) ? Verb::deletes_live : Verb::changes_live;
  call.add(std::move(effect));
  return {};
}

// The subjects are a container or service, then a command's words.
Stream readers::container_exec(const ReaderCall<Reader::container_exec>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  Values command = call.values("--entrypoint");
  command.insert(command.end(), words.begin() + 1, words.end());
  return run_inside(call, words.front().text, command, {Fact::container});
}

// The subjects are an image, then a command's words.
Stream readers::container_run(const ReaderCall<Reader::container_run>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  bool keeps_data = call.has("--volumes-from") || call.has("--privileged");
  for (const MountOption& mount : mounts_of(call)) {
    check_mount(call, mount);
    keeps_data = keeps_data || mount.writable;
  }
  // With nothing mounted, all that the container can lose was made for it.
  const Facts where = keeps_data ? Facts{Fact::container} : Facts{Fact::container, Fact::fresh};
  return run_inside(call, words.front().text, command_of_image(call, words), where);
}

// Each subject is an image, which goes to the registry at the start of its name.
Stream readers::publishes_images(const ReaderCall<Reader::publishes_images>& call) {
  const Values images = call.subjects();
  if (images.empty()) call.add(call.effect(Verb::publishes, call.arguments.title));
  for (const Value& image : images) {
    Effect effect = call.effect(Verb::publishes, image.text);
    // Any other start is an account on Docker Hub.
    const bool names_registry = any_glob_matches("localhost/*|*.*/*|*:*/*", image.text);
    if (names_registry) effect.facts.add(facts_of_host(host_of(image.text)));
    call.add(std::move(effect));
  }
  return {};
}

// The same command without the first subject: `docker container rm` is `docker rm`.
Stream readers::without_word(const ReaderCall<Reader::without_word>& call) {
  Values words = call.words;
  const Values subjects = call.subjects();
  if (subjects.empty()) return {};
  const std::string& dropped = subjects.front().text;
  const auto found = std::find_if(words.begin(), words.end(), [&](const Value& word) { return word.text == dropped; });
  if (found == words.end()) return {};
  words.erase(found);
  return call.context.runner.command(call.scope, words, call.input);
}

}  // namespace riskgate
