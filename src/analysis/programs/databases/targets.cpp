// Which database a call is aimed at.
#include <algorithm>

#include "analysis/programs/databases/container_hosts.h"
#include "analysis/programs/databases/database.h"
#include "analysis/programs/databases/env_files.h"
#include "analysis/programs/targets/current.h"
#include "analysis/programs/targets/tunnels.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/identifiers.h"
#include "base/text.h"
#include "embedded/database_words.h"
#include "embedded/target_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_clue = 2048;
constexpr std::size_t k_most_targets = 4;
constexpr std::size_t k_longest_database_name = 64;

// By an address, or by a client's name.
long long usual_port(std::string_view text) {
  if (any_glob_matches("my*|maria*", text)) return 3306;
  if (text.starts_with("mongo")) return 27'017;
  return any_glob_matches("redis*|valkey*", text) ? 6379 : 5432;
}

class Finder {
 public:
  Finder(const Context& context, const Scope& scope, const DatabaseClues& clues)
      : context_(context),
        scope_(scope),
        clues_(clues),
        port_(clues.port != 0 ? clues.port : usual_port(clues.program)) {}

  // Whether the clues have said where the database is, so that no variable can change it.
  bool is_placed() const { return is_placed_; }

  void add_name(std::string_view name) {
    const Facts facts = facts_of_name(name);
    const bool is_label = is_label_ && facts.has(Fact::test);
    if (is_label) has_test_label_ = true;
    if (!is_label) facts_.add(facts);
    // What follows the name may be a password.
    name = name.substr(0, name.find_first_of(";?=& "));
    const bool is_plain = !name.empty() && name.size() <= k_longest_database_name &&
                          std::all_of(name.begin(), name.end(), [](char c) { return is_word_char(c) || c == '-'; });
    if (!facts.empty() || is_plain) add_target(name);
  }

  void add_host(std::string_view address) {
    consume_prefix(address, "tcp:");
    const bool is_socket = address.empty() || address.starts_with('/') || address.starts_with('.');
    const std::string host = is_socket ? "localhost" : host_of(address.substr(0, address.find_first_of(",;")));
    is_placed_ = true;
    if (host.starts_with('$')) return add_name(host);
    add_target(host);
    if (!is_socket && facts_of_host(host).has(Fact::local))
      found_.port = port_of(address) != 0 ? port_of(address) : port_;
    if (facts_of_host(host).has(Fact::local) || host == "(local)") return facts_.add(Fact::local);
    found_.host = host;
    contains(host, '.') || !may_be_own_host(context_, scope_, host) ? facts_.add(Fact::shared) : add_name(host);
  }

  void add_clue(const Value& clue) {
    std::string_view text = std::string_view(clue.text).substr(0, k_longest_clue);
    for (const Origin& origin : clue.origins) {
      if (!clue.known() && origin.kind == Origin::Kind::file) add_name(file_name(origin.name));
    }
    consume_prefix(text, "jdbc:");
    if (text.starts_with("mysql:")) found_.language = sql::Language::mysql;
    if (contains(text, "://")) port_ = usual_port(text);
    const std::size_t equals = text.find('=');
    if (contains(text, ":memory:") || contains(text, "mode=memory") || text.starts_with("h2:mem:")) {
      is_disposable_ = is_placed_ = true;
    } else if (equals != std::string_view::npos && equals < text.find_first_of(":/")) {
      add_settings(text);
    } else if (any_glob_matches("sqlite*:*|file:*|duckdb:*", text)) {
      take_until(text, ':');
      // In a URL, three slashes start a relative path and four an absolute one.
      if (!text.starts_with("///tmp/") && !consume_prefix(text, "///")) consume_prefix(text, "//");
      add_file(clue.with_text(take_until(text, '?')));
    } else if (contains(text, "://")) {
      add_url(text);
    } else if (embedded::k_settings_files.matches(text)) {
      // A file of settings tells by its name alone.
      add_name(text.starts_with('/') ? file_name(text) : text);
    } else if (embedded::k_database_files.matches(text)) {
      add_file(clue);
    } else if (any_glob_matches("*@*|*:*/*|*.*.*/*", text)) {
      add_url(text);
    } else {
      add_name(text);
    }
  }

  void add_label(const Value& label) {
    if (label_.empty() && label.known()) label_ = label.text;
    is_label_ = true;
    add_clue(label);
    is_label_ = false;
  }

  void add_variables() {
    for (const std::string_view name : embedded::k_database_host_variables.words()) {
      for (const Value& host : read_variable(name)) add_host(host.text);
    }
    for (const std::string_view name : embedded::k_database_variables.words()) {
      const bool is_label = embedded::k_environment_names.matches(name) || name.ends_with("ENV");
      for (const Value& clue : read_variable(name)) is_label ? add_label(clue) : add_clue(clue);
    }
    if (!is_placed_ && runs_own_code()) add_own_variables();
  }

  // What the call does not show: the agent's own variables, and the project's env files.
  void add_surroundings() {
    if (clues_.only_the_calls_own || is_placed_) return;
    // What a store of secrets puts in the environment beats every file.
    if (const Value* loaded = scope_.find("DOTENV_CONFIG_PATH"); loaded != nullptr && !contains(loaded->text, ".env")) {
      for (Target& target : found_.targets) {
        if (target.name == loaded->text) target.what = "the environment";
      }
      if (facts_.has(Fact::shared)) return;
    }
    const auto is_variable = [](const Value& clue) { return clue.starts_unknown() && !clue.starts_computed(); };
    const auto named = std::find_if(clues_.any.begin(), clues_.any.end(), is_variable);
    const std::vector<std::string> command{clues_.program};
    const bool is_framework = clues_.program == "code" ? clues_.any.empty() : embedded::k_env_files.fits(command);
    if (named == clues_.any.end() && !is_framework) return add_clients_host(command);
    for (const std::string_view name :
         label_.empty() ? embedded::k_environment_names.words() : std::vector<std::string_view>()) {
      if (const auto label = context_.workspace.variable(std::string(name))) add_label(Value::of(*label));
    }
    const ProjectEnvironment environment(context_, scope_, clues_.program, label_);
    if (!environment.honours_label()) has_test_label_ = false;
    if (named != clues_.any.end()) {
      std::string_view name = std::string_view(named->text).substr(1);
      return add_found(environment.find(take_identifier(name)), false);
    }
    // These frameworks have a database of their own for tests, which an address in the common file does not touch.
    const bool has_own_test_settings =
        has_test_label_ && !is_one_of(clues_.program, {"rails", "rake", "code", "artisan"});
    const auto counts = [&](const std::optional<ProjectEnvironment::Found>& found) {
      return found && (!has_own_test_settings || contains(found->via, "test")) ? found : std::nullopt;
    };
    const bool is_sqlite = environment.find("DB_CONNECTION").value_or(ProjectEnvironment::Found()).value == "sqlite";
    if (const auto address = is_sqlite ? std::nullopt : counts(environment.address())) {
      return add_found(address, false);
    }
    if (!is_sqlite) add_found(counts(environment.first_of(embedded::k_framework_hosts)), true);
    add_found(counts(environment.first_of(embedded::k_framework_names)), false);
  }

  Database finish() {
    if (!is_placed_ && embedded::k_loopback_clients.matches(clues_.program)) found_.port = port_;
    // An address names the very database, whatever the environment is called.
    if (has_test_label_ && !has_address_) facts_.add(Fact::test);
    facts_.add(facts_of_name(scope_.host));
    if (is_disposable_ && !facts_.has(Fact::shared)) facts_.add(Fact::test);
    for (const Fact fact : {Fact::shared, Fact::test, Fact::local}) {
      if (found_.facts.empty() && facts_.has(fact)) found_.facts.add(fact);
    }
    if (is_unseen_ && !found_.facts.has(Fact::test)) found_.facts.add(Fact::unseen);
    return std::move(found_);
  }

 private:
  bool runs_own_code() const {
    return clues_.program == "code" || embedded::k_env_files.fits(std::vector{clues_.program});
  }

  // By its name, or because it holds a database's address.
  void add_own_variables() {
    for (const Environment::Variable& variable : scope_.environment().variables()) {
      const bool holds_address = any_glob_matches("postgres*://*|mysql*://*|mongodb*://*", variable.value);
      if (!holds_address && !embedded::k_own_database_variables.matches(variable.name)) continue;
      for (const Value& clue : read_variable(variable.name)) {
        variable.name.ends_with("_HOST") ? add_host(clue.text) : add_clue(clue);
      }
    }
  }

  void add_clients_host(const std::vector<std::string>& command) {
    const std::string name(embedded::k_client_hosts.value_for(command).value_or(""));
    const std::optional<std::string> host =
        name.empty() || scope_.is_elsewhere() ? std::nullopt : context_.workspace.variable(name);
    if (host) add_found(ProjectEnvironment::Found{*host, Target::Source::environment, "$" + name}, true);
  }

  void add_found(const std::optional<ProjectEnvironment::Found>& found, bool is_host) {
    if (!found) return;
    source_ = {"", found->source, found->via};
    is_unseen_ = true;
    is_host ? add_host(found->value) : add_clue(Value::of(found->value));
  }

  Values read_variable(std::string_view name) {
    const Value* value = scope_.find(name);
    source_ = {"", Target::Source::variable, "$" + std::string(name)};
    return value == nullptr ? Values() : value->choices();
  }

  void add_target(std::string_view name) {
    std::vector<Target>& targets = found_.targets;
    const bool is_repeat = !targets.empty() && targets.back().name == name;
    if (is_repeat || targets.size() == k_most_targets) return;
    targets.push_back({std::string(name), source_.source, source_.via});
  }

  // The user and password say nothing of the database.
  void add_url(std::string_view url) {
    if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) url.remove_prefix(scheme + 3);
    // A password may hold a question mark, and a query an at sign.
    const std::size_t query =
        url.find('?', url.find('@') == std::string_view::npos || url.find('=') < url.find('@') ? 0 : url.find('@'));
    url = url.substr(0, query);
    url.remove_prefix(url.rfind('@') + 1);
    if (!consume_prefix(url, "tcp(")) consume_prefix(url, "//");
    const std::string_view host = take_until(url, '/');
    add_host(host.substr(0, host.find(')')));
    has_address_ = has_address_ || (!url.empty() && context_.workspace.has_disk() && clues_.program != "console");
    add_name(url);
  }

  // `host=db dbname=app`, `Server=db;Database=app`, or a variable given as an argument.
  void add_settings(std::string_view text) {
    const char separator = contains(text, ';') ? ';' : ' ';
    while (!text.empty()) {
      std::string_view value = trim(take_until(text, separator));
      const std::string key = to_upper(take_until(value, '='));
      if (embedded::k_connection_host_keys.matches(key) || embedded::k_database_host_variables.matches(key)) {
        add_host(value);
      } else if (embedded::k_connection_name_keys.matches(key) || embedded::k_database_variables.matches(key)) {
        add_clue(Value::of(value.substr(0, value.find('='))));
      }
    }
  }

  void add_file(const Value& path) {
    is_placed_ = true;
    const Location place = context_.locator.locate(scope_, path);
    if (place.facts.has(Fact::temp) || context_.drafts.made.contains(place.path)) {
      is_disposable_ = true;
      return;
    }
    facts_.add(Fact::local);
    found_.file = place.path.empty() ? "" : context_.workspace.resolve_links(place.path).value_or("");
    add_name(place.facts.has(Fact::project) ? std::string_view(place.shown) : file_name(path.text));
  }

  const Context& context_;
  const Scope& scope_;
  const DatabaseClues& clues_;
  long long port_;  // Unless an address names one.
  Database found_;
  Facts facts_;
  Target source_;      // Of what is being read. Arguments come first.
  std::string label_;  // The name of the environment.
  bool is_label_ = false;
  bool has_test_label_ = false;
  bool has_address_ = false;
  bool is_unseen_ = false;
  bool is_placed_ = false;
  bool is_disposable_ = false;
};

}  // namespace

Database find_database(const Context& context, const Scope& scope, const DatabaseClues& clues) {
  Finder finder(context, scope, clues);
  for (const Value& host : clues.hosts) contains(host.text, "://") ? finder.add_clue(host) : finder.add_host(host.text);
  for (const Value& clue : clues.any) finder.add_clue(clue);
  for (const Value& label : clues.labels) finder.add_label(label);
  if (!finder.is_placed()) finder.add_variables();
  finder.add_surroundings();
  return finder.finish();
}

Database database_of(const Firing& call) {
  DatabaseClues clues{.any = call.values_among(embedded::k_database_flags),
                      .hosts = call.values_among(embedded::k_database_host_flags),
                      .labels = call.values_among(embedded::k_environment_flags),
                      .program = program_name(call.words.front().text)};
  append(clues.any, call.hosts());
  for (const Value& word : call.arguments.operands) {
    std::string_view value = word.text;
    const std::string_view name = take_until(value, '=');
    if (value.empty() || contains(word.text, ' ')) continue;
    if (name.ends_with("_ENV")) clues.labels.push_back(word.with_text(value));
    if (name == "DATABASE_URL") clues.any.push_back(word);
  }
  const Values ports = call.values_among(embedded::k_database_port_flags);
  const std::optional<Value> port =
      ports.empty() ? inherited_variable(call.context, call.scope, "PGPORT") : ports.back();
  clues.port = parse_integer(port.value_or(Value()).text).value_or(0);
  Database database = find_database(call.context, call.scope, clues);
  database.facts.add(call.rule.facts);
  return database;
}

}  // namespace riskgate
