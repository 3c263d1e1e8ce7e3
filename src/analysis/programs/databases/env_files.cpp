#include "analysis/programs/databases/env_files.h"

#include <algorithm>

#include "base/paths.h"
#include "base/text.h"
#include "base/yaml.h"
#include "embedded/database_words.h"
#include "embedded/target_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::string_view k_loaded_files = "env files";
constexpr std::size_t k_most_loaded_files = 8;
constexpr std::string_view k_files_of_code = ".env.{} .env .env.local";

std::string_view attribute_in(std::string_view element, std::string_view name) {
  const std::size_t at = element.find(std::string(name) + "=\"");
  if (at == std::string_view::npos) return "";
  element.remove_prefix(at + name.size() + 2);
  return take_until(element, '"');
}

}  // namespace

void note_env_file(const Context& context, Scope& scope, const Value& path) {
  const std::string_view name = file_name(path.text);
  if (!contains(name, ".env")) return;
  scope.set("DOTENV_CONFIG_PATH", Value::of(name));
  const Value* earlier = scope.find(k_loaded_files, NameKind::session);
  Values files = earlier != nullptr ? earlier->items() : Values();
  if (files.size() < k_most_loaded_files) files.insert(files.begin(), context.locator.absolute(scope, path));
  scope.set_in(nullptr, k_loaded_files, Value::list(std::move(files)), NameKind::session);
}

void note_secret_loader(const Context& context, Scope& scope) {
  const std::vector<std::string>& words = context.findings.words_of(scope.command);
  const std::vector<std::string_view> flags = split_words(embedded::k_secret_loaders.value_for(words).value_or(""));
  for (std::size_t i = 1; !flags.empty() && i + 1 < words.size() && words[i] != "--"; ++i) {
    std::string_view value = words[i];
    if (std::find(flags.begin(), flags.end(), take_until(value, '=')) == flags.end()) continue;
    if (value.empty()) value = words[i + 1];
    if (facts_of_name(value).has(Fact::shared)) scope.set("DOTENV_CONFIG_PATH", Value::of(value));
  }
}

ProjectEnvironment::ProjectEnvironment(const Context& context, const Scope& scope, const std::string& program,
                                       const std::string& label)
    : context_(context), scope_(scope) {
  if (scope.is_elsewhere() || !scope.cwd.known() || !context.workspace.resolve_links(scope.cwd.text)) return;
  bool has_labelled_file = false;
  if (const Value* loaded = scope.find(k_loaded_files, NameKind::session)) {
    for (const Value& file : loaded->items())
      has_labelled_file |= add_file(file.text, true) && contains(file_name(file.text), "test");
  }
  const std::vector<std::string> command{program};
  std::string_view row = embedded::k_env_files.value_for(command).value_or(k_files_of_code);
  const bool is_unlabelled = consume_prefix(row, "unlabelled ");
  const bool takes_one = consume_prefix(row, "only ");
  const std::string_view usual_label = consume_prefix(row, "usually ") ? take_word(row) : "";
  const std::string_view chosen = label.empty() ? usual_label : std::string_view(label);
  const FrameworkSettings settings = read_framework_settings(context, scope, program);
  if (!settings.env_file.empty()) add_file(context.locator.absolute(scope, Value::of(settings.env_file)).text, false);
  const bool is_test = label.starts_with("test");
  const bool runs_tests = embedded::k_test_runners.fits(context.findings.words_of(scope.command));
  if (program == "artisan" && runs_tests) add_phpunit_settings();
  for (const std::string_view name : split_words(row)) {
    if ((contains(name, "{}") && chosen.empty()) || (is_test && name == ".env.local")) continue;
    if (!add_file(join_path(scope.cwd.text, replace_all(name, "{}", chosen)), false)) continue;
    has_labelled_file = has_labelled_file || contains(name, "{}");
    if (takes_one) break;
  }
  if (is_one_of(program, {"rails", "rake"})) add_rails_settings(std::string(chosen));
  take_address_from(settings);
  honours_label_ = !is_unlabelled || has_labelled_file;
}

void ProjectEnvironment::take_address_from(const FrameworkSettings& settings) {
  if (!settings.literal.empty()) configured_ = Found{settings.literal, Target::Source::config, settings.file};
  if (!settings.variable.empty()) {
    const Value* set = scope_.find(settings.variable);
    configured_ =
        set != nullptr ? Found{set->text, Target::Source::variable, "$" + settings.variable} : find(settings.variable);
  }
  if (!configured_) return;
  std::string& value = configured_->value;
  const bool is_host =
      value.find_first_of(":/") == std::string::npos && (settings.is_overridable || contains(value, '.'));
  if (is_host && !embedded::k_database_files.matches(value)) value = "db://" + value;
  const std::string host = contains(value, "://") ? host_of(value) : "";
  is_overridable_ = settings.is_overridable && (!contains(host, '.') || facts_of_host(host).has(Fact::local));
}

std::optional<ProjectEnvironment::Found> ProjectEnvironment::address() const {
  if (configured_ && !is_overridable_) return configured_;
  std::optional<Found> usual = first_of(embedded::k_framework_addresses);
  return usual || first_of(embedded::k_framework_hosts) ? usual : configured_;
}

bool ProjectEnvironment::add_file(const std::string& path, bool overrides) {
  // What the call has just written there counts, as far as it is known.
  const Value* draft = context_.drafts.content_at(path);
  const std::optional<FileText> on_disk = context_.workspace.read(path);
  if (!on_disk && draft == nullptr) return false;
  std::string text = on_disk.value_or(FileText()).text;
  if (draft != nullptr) {
    const Origin* copied = draft->origin(Origin::Kind::file);
    text = copied != nullptr ? context_.workspace.read(copied->name).value_or(FileText()).text + '\n' : "";
    text += draft->text;
  }
  files_.push_back({context_.locator.shown(path), parse_env_file(text), overrides});
  return true;
}

// <env name="DB_DATABASE" value=":memory:"/>, which Laravel's template has commented out.
void ProjectEnvironment::add_phpunit_settings() {
  for (const std::string_view name : {"phpunit.xml", "phpunit.xml.dist"}) {
    const std::optional<FileText> file = context_.workspace.read(join_path(scope_.cwd.text, name));
    if (!file) continue;
    EnvValues values;
    for (std::string_view rest = file->text; !rest.empty();) {
      take_until(rest, '<');
      if (rest.starts_with("!--")) rest.remove_prefix(std::min(rest.find("-->"), rest.size()));
      if (!rest.starts_with("env ") && !rest.starts_with("server ")) continue;
      const std::string_view element = take_until(rest, '>');
      values.emplace(attribute_in(element, "name"), attribute_in(element, "value"));
    }
    return files_.push_back({std::string(name), std::move(values)});
  }
}

// Only what config/database.yml spells out, without Ruby.
void ProjectEnvironment::add_rails_settings(const std::string& label) {
  constexpr std::string_view k_file = "config/database.yml";
  const std::string text = context_.workspace.read(join_path(scope_.cwd.text, k_file)).value_or(FileText()).text;
  std::string plain;
  for (const std::string_view line : split_lines(text)) plain.append(contains(line, "<%") ? "" : line).append("\n");
  const Json all = try_parse_yaml(plain);
  const Json& settings = all[label]["primary"].is_object() ? all[label]["primary"] : all[label];
  EnvValues values;
  for (const auto& [key, name] : {std::pair("url", "DATABASE_URL"), {"host", "DB_HOST"}}) {
    if (!settings[key].text().empty()) values.emplace(name, settings[key].text());
  }
  files_.push_back({std::string(k_file), std::move(values)});
}

std::optional<ProjectEnvironment::Found> ProjectEnvironment::find(std::string_view name) const {
  const auto file =
      std::find_if(files_.begin(), files_.end(), [&](const File& one) { return one.values.contains(name); });
  const bool is_overridden = scope_.is_elsewhere() || (file != files_.end() && file->overrides);
  if (auto inherited = is_overridden ? std::nullopt : context_.workspace.variable(std::string(name))) {
    return Found{std::move(*inherited), Target::Source::environment, "$" + std::string(name)};
  }
  if (file == files_.end() || file->values.find(name)->second.empty()) return std::nullopt;
  return Found{file->values.find(name)->second, Target::Source::config, file->shown};
}

// A stronger file beats an earlier name.
std::optional<ProjectEnvironment::Found> ProjectEnvironment::first_of(const WordList& names) const {
  const auto rank = [this](const Found& found) {
    const auto file =
        std::find_if(files_.begin(), files_.end(), [&](const File& one) { return one.shown == found.via; });
    return std::pair(file == files_.end() || !file->overrides, file == files_.end() ? -1 : file - files_.begin());
  };
  std::optional<Found> best;
  for (const std::string_view name : names.words()) {
    std::optional<Found> found = find(name);
    if (found && (!best || rank(*found) < rank(*best))) best = std::move(found);
  }
  return best;
}

}  // namespace riskgate
