// Which database a call is aimed at.
#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_clue = 2048;
constexpr std::size_t k_most_targets = 4;
constexpr std::string_view k_host_variables = "PGHOST MYSQL_HOST DB_HOST DATABASE_HOST POSTGRES_HOST SQLCMDSERVER";
constexpr std::string_view k_address_variables =
    "DATABASE_URL DATABASE_URI DB_URL DIRECT_URL POSTGRES_URL MONGODB_URI MONGO_URL MONGO_URI REDIS_URL FLYWAY_URL "
    "SQLALCHEMY_DATABASE_URI GOOSE_DBSTRING PGDATABASE PGSERVICE DB_NAME DB_DATABASE";
// DOTENV_CONFIG_PATH is also set by whatever loads an env file.
constexpr std::string_view k_environment_variables =
    "RAILS_ENV RACK_ENV NODE_ENV APP_ENV MIX_ENV FLASK_ENV ENV ENVIRONMENT STAGE DJANGO_SETTINGS_MODULE "
    "ASPNETCORE_ENVIRONMENT DOTNET_ENVIRONMENT DBT_TARGET DOTENV_CONFIG_PATH";

bool is_listed(std::string_view name, std::string_view names) {
  return contains(" " + std::string(names) + " ", " " + std::string(name) + " ");
}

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
    } else if (any_glob_matches("*.ts|*.js|*.?js|*.json|*.y*ml|*.toml|*.ini|*.c*nf|*.properties|*.env*", text)) {
      // A file of settings tells by its name alone.
      add_name(text.starts_with('/') ? file_name(text) : text);
    } else if (any_glob_matches("/*|./*|../*|?:*|*.db|*.sqlite*|*.duckdb|*.db3", text)) {
      add_file(clue);
    } else if (any_glob_matches("*@*|*:*/*|*.*.*/*", text)) {
      add_url(text);
    } else {
      add_name(text);
    }
  }

  void add_variables() {
    for (const std::string_view names : {k_host_variables, k_address_variables, k_environment_variables}) {
      for (const std::string_view name : split_words(names)) {
        const Value* value = scope_.find(name);
        if (value == nullptr) continue;
        variable_ = name;
        for (const Value& choice : value->choices())
          names == k_host_variables ? add_host(choice.text) : add_clue(choice);
      }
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
      if (is_one_of(key, {"HOST", "HOSTADDR", "SERVER"}) || is_listed(key, k_host_variables)) {
        add_host(value);
      } else if (is_one_of(key, {"DBNAME", "DATABASE", "SERVICE", "INITIAL CATALOG", "DATA SOURCE"}) ||
                 is_listed(key, k_address_variables) || is_listed(key, k_environment_variables)) {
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

}  // namespace riskgate
