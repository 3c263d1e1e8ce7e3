// Which database a call is aimed at.
#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/database_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_clue = 2048;
constexpr std::size_t k_most_targets = 4;

class Finder {
 public:
  Finder(const Context& context, const Scope& scope) : context_(context), scope_(scope) {}

  // Whether the clues have said where the database is, so that no variable can change it.
  bool is_placed() const { return is_placed_; }

  void add_name(std::string_view name) {
    const Facts facts = facts_of_name(name);
    facts_.add(facts);
    // What follows the name may be a password.
    if (!facts.empty()) add_target(name.substr(0, name.find_first_of(";?=& ")));
  }

  void add_host(std::string_view address) {
    consume_prefix(address, "tcp:");
    const bool is_socket = address.empty() || address.starts_with('/') || address.starts_with('.');
    const std::string host = is_socket ? "localhost" : host_of(address.substr(0, address.find_first_of(",;")));
    is_placed_ = true;
    if (host.starts_with('$')) return add_name(host);
    add_target(host);
    if (facts_of_host(host).has(Fact::local) || host == "(local)") return facts_.add(Fact::local);
    found_.host = host;
    // A name without a dot is most often a service of the project's own containers.
    contains(host, '.') ? facts_.add(Fact::shared) : add_name(host);
  }

  void add_clue(const Value& clue) {
    std::string_view text = std::string_view(clue.text).substr(0, k_longest_clue);
    for (const Origin& origin : clue.origins) {
      if (!clue.known() && origin.kind == Origin::Kind::file) add_name(file_name(origin.name));
    }
    consume_prefix(text, "jdbc:");
    if (text.starts_with("mysql:")) found_.language = sql::Language::mysql;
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

  void add_variables() {
    for (const std::string_view name : embedded::k_database_host_variables.words()) {
      for (const Value& host : read_variable(name)) add_host(host.text);
    }
    for (const std::string_view name : embedded::k_database_variables.words()) {
      for (const Value& clue : read_variable(name)) add_clue(clue);
    }
  }

  // A hosted database may well be one developer's own, so the project's .env counts only where it names a shared one.
  void add_from_env_file(std::string_view variable) {
    if (!facts_.empty() || scope_.is_elsewhere() || !consume_prefix(variable, "$")) return;
    const std::string file = context_.workspace.read(join_path(scope_.cwd.text, ".env")).value_or(FileText()).text;
    for (std::string_view line : split_lines(file)) {
      consume_prefix(line, "export ");
      if (trim(take_until(line, '=')) != variable || !contains(line, "://")) continue;
      line = take_word(line);
      line.remove_prefix(line.rfind('@') + 1);
      if (!facts_of_name(take_until(line, '?')).has(Fact::shared)) continue;
      found_.facts = {Fact::shared, Fact::unseen};
      found_.targets = {{"$" + std::string(variable), Target::Source::config, ".env"}};
    }
  }

  Database finish() {
    facts_.add(facts_of_name(scope_.host));
    if (is_disposable_ && !facts_.has(Fact::shared)) facts_.add(Fact::test);
    for (const Fact fact : {Fact::shared, Fact::test, Fact::local}) {
      if (found_.facts.empty() && facts_.has(fact)) found_.facts.add(fact);
    }
    return std::move(found_);
  }

 private:
  Values read_variable(std::string_view name) {
    const Value* value = scope_.find(name);
    variable_ = name;
    return value == nullptr ? Values() : value->choices();
  }

  void add_target(std::string_view name) {
    std::vector<Target>& targets = found_.targets;
    const bool is_repeat = !targets.empty() && targets.back().name == name;
    if (is_repeat || targets.size() == k_most_targets) return;
    if (variable_.empty()) {
      targets.push_back({std::string(name), Target::Source::argument});
    } else {
      targets.push_back({std::string(name), Target::Source::variable, "$" + std::string(variable_)});
    }
  }

  // The user and password say nothing of the database.
  void add_url(std::string_view url) {
    if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) url.remove_prefix(scheme + 3);
    url = take_until(url, '?');
    url.remove_prefix(url.rfind('@') + 1);
    if (!consume_prefix(url, "tcp(")) consume_prefix(url, "//");
    const std::string_view host = take_until(url, '/');
    add_host(host.substr(0, host.find(')')));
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
  Database found_;
  Facts facts_;
  std::string_view variable_;  // The one that is being read. Arguments come before all of them.
  bool is_placed_ = false;
  bool is_disposable_ = false;
};

}  // namespace

Database find_database(const Context& context, const Scope& scope, const Values& clues, const Values& hosts) {
  Finder finder(context, scope);
  for (const Value& host : hosts) contains(host.text, "://") ? finder.add_clue(host) : finder.add_host(host.text);
  for (const Value& clue : clues) finder.add_clue(clue);
  if (!finder.is_placed()) finder.add_variables();
  for (const Value& clue : clues) {
    if (!finder.is_placed() && clue.starts_unknown()) finder.add_from_env_file(clue.text);
  }
  return finder.finish();
}

Database database_of(const Firing& call) {
  Values clues = call.values_among(embedded::k_database_flags);
  for (Value& value : call.hosts()) clues.push_back(std::move(value));
  for (const Value& word : call.arguments.operands) {
    if (any_glob_matches("*_ENV=*|DATABASE_URL=*", word.text) && !contains(word.text, ' ')) clues.push_back(word);
  }
  // Migration tools take their address from the project's .env by themselves.
  if (call.rule.verb == Verb::migrates && clues.empty()) clues.push_back(Value::unknown("$DATABASE_URL"));
  Database database =
      find_database(call.context, call.scope, clues, call.values_among(embedded::k_database_host_flags));
  database.facts.add(call.rule.facts);
  return database;
}

}  // namespace riskgate
