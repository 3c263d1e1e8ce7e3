#include "analysis/programs/targets/current.h"

#include <algorithm>

#include "analysis/programs/targets/tunnels.h"
#include "base/os/platform.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "embedded/target_words.h"
#include "knowledge/hosts.h"
#include "world/program_settings.h"

namespace riskgate {
namespace {

// Reads one command's flags and variables, in the order in which its program would.
class Choices {
 public:
  explicit Choices(const Firing& call) : call_(call), words_(call.context.findings.words_of(call.scope.command)) {}

  // Most entries take any flags without declaring them.
  std::optional<Target> flag(std::initializer_list<std::string_view> names) const {
    std::optional<Target> last;
    for (std::size_t i = 1; i < words_.size() && words_[i] != "--"; ++i) {
      std::string_view value = words_[i];
      const std::string_view name = take_until(value, '=');
      if (value.empty() && i + 1 < words_.size()) value = words_[i + 1];
      if (is_one_of(name, names)) last = {std::string(value), Target::Source::argument, std::string(name)};
    }
    return last;
  }

  bool has_word(std::string_view word) const { return std::find(words_.begin(), words_.end(), word) != words_.end(); }

  std::optional<Target> variable(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
      Target::Source source = Target::Source::variable;
      const std::optional<Value> value = inherited_variable(call_.context, call_.scope, name, &source);
      if (value && !value->text.empty()) return Target{value->text, source, std::string("$") + name};
    }
    return std::nullopt;
  }

  // What the call has switched to. It has a hole where that is not certain.
  std::optional<Target> switched(std::string_view realm) const {
    const auto latest = call_.context.drafts.switches.find(realm);
    if (latest == call_.context.drafts.switches.end() || call_.scope.is_elsewhere()) return std::nullopt;
    const Value* on_this_path = call_.scope.find(realm, NameKind::session);
    const bool is_certain =
        on_this_path != nullptr && on_this_path->is_certain() && on_this_path->text == latest->second.text;
    return Target{is_certain ? latest->second.text : "", Target::Source::argument};
  }

  std::string path(const std::optional<Target>& chosen, std::string_view usual) const {
    return call_.context.locator.absolute(call_.scope, Value::of(chosen ? chosen->name : usual)).text;
  }

  // Code that we have not read may have changed any settings.
  bool trusts_file(const std::string& file) const {
    return !call_.scope.is_elsewhere() && !call_.context.findings.has_unread_code() &&
           call_.context.drafts.content_at(file) == nullptr;
  }

  Target of_setting(const CurrentSetting& setting) const {
    return {setting.name, Target::Source::config, call_.context.locator.shown(setting.file)};
  }

  bool is_on_this_machine(std::string_view address) const {
    const bool is_loopback = !address.empty() && facts_of_host(host_of(address)).has(Fact::local);
    return is_loopback && tunnel_behind(call_.context, port_of(address)).empty();
  }

  const Workspace& workspace() const { return call_.context.workspace; }
  const Firing& call() const { return call_; }

 private:
  const Firing& call_;
  const std::vector<std::string>& words_;
};

std::optional<Target> first_of(std::initializer_list<std::optional<Target>> candidates) {
  const auto* found =
      std::find_if(candidates.begin(), candidates.end(), [](const auto& one) { return one.has_value(); });
  return found == candidates.end() ? std::nullopt : *found;
}

std::optional<Aim> kubernetes_aim(const Choices& choices) {
  if (choices.flag({"--server", "-s", "--cluster", "--kube-apiserver"})) return std::nullopt;
  const bool is_helm = choices.call().arguments.id.starts_with("helm");
  const std::optional<Target> named =
      first_of({choices.flag({"--context", "--kube-context", "--kubecontext"}),
                is_helm ? choices.variable({"HELM_KUBECONTEXT"}) : std::nullopt, choices.switched("kubernetes")});
  if (named && named->name.empty()) return std::nullopt;
  const std::optional<Target> listed = first_of({choices.flag({"--kubeconfig"}), choices.variable({"KUBECONFIG"})});
  std::vector<std::string> files;
  const std::string list = listed ? listed->name : "~/.kube/config";
  for (const std::string_view file :
       Path(list).root().size() > 1 ? std::vector<std::string_view>{list} : split(list, ':')) {
    files.push_back(choices.path(std::nullopt, file));
  }
  const bool is_readable = !choices.call().scope.is_elsewhere() && (named || choices.trusts_file(files.front()));
  const std::optional<CurrentSetting> context =
      is_readable ? kube_context(choices.workspace(), files, named ? named->name : "") : std::nullopt;
  if (!context) {
    // A switch to a context that does not exist fails, and leaves the current one.
    const bool is_believed = named && (!named->via.empty() || !choices.workspace().has_disk());
    return named ? std::optional(Aim{*named, is_believed && facts_of_host(named->name).has(Fact::local)})
                 : std::nullopt;
  }
  // Virtual machines on this one have addresses of their own, and a proxy on loopback may lead anywhere.
  const std::string host = host_of(context->address);
  const bool is_in_machine =
      facts_of_host(context->name).has(Fact::local) && embedded::k_machine_addresses.matches(host);
  const bool is_local = is_in_machine || (choices.is_on_this_machine(context->address) &&
                                          !facts_of_name(context->name).has(Fact::shared));
  return Aim{named.value_or(choices.of_setting(*context)), is_local, context->space};
}

std::optional<Aim> account(std::optional<Target> target, std::string_view what, bool is_local = false) {
  if (!target || target->name.empty()) return std::nullopt;
  target->what = what;
  return Aim{std::move(*target), is_local};
}

std::optional<Aim> aws_aim(const Choices& choices) {
  constexpr std::string_view k_what = "the AWS profile";
  const std::optional<Target> flagged = choices.flag({"--profile", "--aws-profile"});
  const std::optional<Target> endpoint = choices.variable({"AWS_ENDPOINT_URL"});
  const bool is_redirected = endpoint && !choices.flag({"--endpoint-url"});
  if (is_redirected && choices.is_on_this_machine(endpoint->name))
    return Aim{{host_of(endpoint->name), endpoint->source, endpoint->via}, true};
  if (const std::optional<Target> key = flagged ? std::nullopt : choices.variable({"AWS_ACCESS_KEY_ID"})) {
    return account(Target{key->via, key->source}, "the AWS account of");
  }
  const std::optional<Target> named = first_of({flagged, choices.variable({"AWS_PROFILE", "AWS_DEFAULT_PROFILE"})});
  const std::string file = choices.path(choices.variable({"AWS_CONFIG_FILE"}), "~/.aws/config");
  const std::optional<CurrentSetting> profile =
      choices.trusts_file(file) ? aws_profile(choices.workspace(), file, named ? named->name : "default")
                                : std::nullopt;
  if (!profile) return account(named, k_what);
  const bool is_local = !endpoint && !choices.flag({"--endpoint-url"}) && choices.is_on_this_machine(profile->address);
  return account(named.value_or(choices.of_setting(*profile)), k_what, is_local);
}

// The call's own choice, else what the settings say.
template <typename Read>
std::optional<Aim> chosen_or_current(const Choices& choices, const std::optional<Target>& chosen, std::string_view what,
                                     Read read) {
  if (chosen || !choices.trusts_file("")) return account(chosen, what);
  const std::optional<CurrentSetting> setting = read();
  return setting ? account(choices.of_setting(*setting), what) : std::nullopt;
}

std::optional<Aim> gcloud_aim(const Choices& choices) {
  const auto chosen = first_of({choices.flag({"--project", "--project_id"}),
                                choices.variable({"CLOUDSDK_CORE_PROJECT"}), choices.switched("gcloud")});
  return chosen_or_current(choices, chosen, "the Google Cloud project", [&] {
    const auto configuration =
        first_of({choices.flag({"--configuration"}), choices.variable({"CLOUDSDK_ACTIVE_CONFIG_NAME"})});
    const char* usual = k_on_windows ? "~/AppData/Roaming/gcloud" : "~/.config/gcloud";
    return gcloud_project(choices.workspace(), choices.path(choices.variable({"CLOUDSDK_CONFIG"}), usual),
                          configuration.value_or(Target()).name);
  });
}

std::optional<Aim> azure_aim(const Choices& choices) {
  return chosen_or_current(choices, first_of({choices.flag({"--subscription"}), choices.switched("azure")}),
                           "the Azure subscription", [&] {
                             return azure_subscription(
                                 choices.workspace(), choices.path(choices.variable({"AZURE_CONFIG_DIR"}), "~/.azure"));
                           });
}

std::optional<Aim> terraform_aim(const Choices& choices) {
  return chosen_or_current(choices, first_of({choices.variable({"TF_WORKSPACE"}), choices.switched("terraform")}),
                           "the Terraform workspace", [&] {
                             return terraform_workspace(choices.workspace(),
                                                        choices.path(choices.variable({"TF_DATA_DIR"}), ".terraform"));
                           });
}

// One source in a row of [named_places].
std::optional<Target> place_from(const Choices& choices, std::string_view source) {
  if (consume_prefix(source, "$")) return choices.variable({std::string(source).c_str()});
  if (source.starts_with('-')) {
    const std::string_view flag = take_until(source, '=');
    if (source.empty()) return choices.flag({flag});
    if (!choices.has_word(flag)) return std::nullopt;
    return Target{std::string(source), Target::Source::argument, std::string(flag)};
  }
  const std::string file = choices.path(choices.flag({"--config", "-c"}), take_until(source, '>'));
  const Firing& call = choices.call();
  if (call.scope.is_elsewhere() || call.context.drafts.content_at(file) != nullptr) return std::nullopt;
  const std::string name = top_setting(choices.workspace(), file, source);
  return name.empty() ? std::nullopt : std::optional(choices.of_setting({name, "", file}));
}

void add_named_places(const Firing& call, Effect& effect) {
  constexpr std::size_t k_longest_place = 80;
  const auto row = embedded::k_named_places.value_for(call.context.findings.words_of(call.scope.command));
  if (!row) return;
  const Choices choices(call);
  for (std::string_view sources : split(*row, ';')) {
    const std::string_view what = trim(take_until(sources, ':'));
    for (const std::string_view source : split_words(sources)) {
      const std::optional<Target> place = place_from(choices, source);
      if (!place || place->name.empty()) continue;
      if (place->name != effect.host)
        effect.targets.push_back(
            {place->name.substr(0, k_longest_place), place->source, place->via, std::string(what)});
      break;
    }
  }
}

void add_namespace(const Firing& call, const Aim& cluster, Effect& effect) {
  const Choices choices(call);
  if (cluster.is_local || choices.has_word("-A") || choices.has_word("--all-namespaces")) return;
  std::optional<Target> space = choices.flag({"-n", "--namespace"});
  if (!space) space = Target{cluster.space, cluster.target.source, cluster.target.via};
  if (const std::optional<Aim> named = account(space, "the namespace")) effect.targets.push_back(named->target);
}

}  // namespace

std::optional<Value> inherited_variable(const Context& context, const Scope& scope, const std::string& name,
                                        Target::Source* source) {
  if (const Value* set = scope.find(name)) return *set;
  if (const Environment::Variable* exported = scope.environment().find(name)) {
    return exported->known ? Value::of(exported->value) : Value::unknown("$" + name);
  }
  const std::optional<std::string> inherited = scope.is_elsewhere() ? std::nullopt : context.workspace.variable(name);
  if (inherited && source != nullptr) *source = Target::Source::environment;
  return inherited ? std::optional(Value::of(*inherited)) : std::nullopt;
}

std::optional<Aim> current_aim(const Firing& call) {
  const std::string_view realm =
      embedded::k_aimed_programs.value_for(call.context.findings.words_of(call.scope.command)).value_or("");
  if (realm.empty()) return std::nullopt;
  const Choices choices(call);
  if (realm == "kubernetes") return kubernetes_aim(choices);
  if (realm == "aws") return aws_aim(choices);
  if (realm == "gcloud") return gcloud_aim(choices);
  return realm == "azure" ? azure_aim(choices) : terraform_aim(choices);
}

std::optional<Target> current_engine(const Firing& call, const std::string& context_name) {
  const Choices choices(call);
  const auto is_here = [&](const std::string& address) {
    return embedded::k_local_engines.matches(address) || choices.is_on_this_machine(address);
  };
  std::optional<Target> named = context_name.empty() ? choices.variable({"DOCKER_CONTEXT"})
                                                     : Target{context_name, Target::Source::argument, "--context"};
  if (std::optional<Target> address = named ? std::nullopt : choices.variable({"DOCKER_HOST"})) {
    if (is_here(address->name)) return std::nullopt;
    address->name = host_of(address->name);
    return address;
  }
  if (!named) named = choices.switched("docker");
  if (named && named->name.empty()) return Target{"the context that it switches to"};
  const std::string folder = choices.path(choices.variable({"DOCKER_CONFIG"}), "~/.docker");
  const std::optional<CurrentSetting> context = docker_context(choices.workspace(), folder, named ? named->name : "");
  if (!context) return std::nullopt;
  const bool is_local = context->address.empty()
                            ? is_here(context->name) || facts_of_host(context->name).has(Fact::local)
                            : is_here(context->address);
  return is_local ? std::nullopt : std::optional(named.value_or(choices.of_setting(*context)));
}

void aim_at_current(const Firing& call, Effect& effect) {
  // Such a rule is about this machine, whatever is current.
  if (effect.facts.has(Fact::local) && effect.host.empty()) return;
  std::optional<Aim> aim = current_aim(call);
  if (!aim) return add_named_places(call, effect);
  const bool is_cluster = aim->target.what.empty();
  if (!is_cluster && effect.facts.has(Fact::local)) return;
  effect.facts.remove({Fact::local});
  if (aim->is_local) effect.facts.add(Fact::local);
  if (!aim->is_local && aim->target.source != Target::Source::argument) effect.facts.add(Fact::unseen);
  if (!is_cluster) return effect.targets.push_back(aim->target);
  effect.aim_at(aim->target);
  add_namespace(call, *aim, effect);
}

void note_aiming_command(const Firing& call) {
  const std::vector<std::string>& words = call.context.findings.words_of(call.scope.command);
  if (words.size() < 2 || call.scope.is_elsewhere()) return;
  std::optional<std::string_view> realm = embedded::k_choosing_commands.value_for(words);
  const bool is_plain = realm && call.words.back().is_certain() && !words.back().starts_with('-') &&
                        (words.size() == 2 || !words[words.size() - 2].starts_with('-') || realm == "azure");
  if (!realm) realm = embedded::k_unsettling_commands.value_for(words);
  if (realm) {
    const Value chosen = is_plain ? call.words.back() : Value::unknown();
    call.context.drafts.switches.insert_or_assign(std::string(*realm), chosen);
    call.shell.set_in(nullptr, *realm, chosen, NameKind::session);
  }
  if (const std::optional<std::string_view> usual_ports = embedded::k_tunnels.value_for(words)) {
    const std::optional<Aim> aim = current_aim(call);
    note_tunnels(call.context, words, *usual_ports, aim ? aim->target.name : "", aim && aim->is_local);
  }
}

}  // namespace riskgate
