#include "analysis/programs/secrets/seen_text.h"

#include <algorithm>
#include <memory>

#include "base/paths.h"
#include "base/text.h"
#include "knowledge/path_classes.h"

namespace riskgate {
namespace {

using Doubt = SeenText::Doubt;

// Of the agent's own, and not of a container or a service.
bool is_whole_environment(const Context& context, const Origin& origin) {
  if (!origin.facts.has(Fact::bulk) || origin.facts.has_any({Fact::remote, Fact::container})) return false;
  const std::vector<std::string>& words = context.findings.words_of(origin.command);
  return origin.name == "the whole environment" ||
         (!words.empty() && is_one_of(program_name(words.front()), {"env", "printenv", "set", "export", "declare"}));
}

// By `source` or `.`, before that command.
std::vector<std::string> env_files_loaded(Context& context, int command) {
  const Analysis& found = context.findings.so_far();
  context.budget.spend(found.effects.size() / 64);
  std::vector<std::string> files;
  for (const Effect& effect : found.effects) {
    if (effect.verb != Verb::changes_shell || effect.command == k_no_command || effect.command > command) continue;
    if (classify_relative_path(effect.target).has(Fact::env_file))
      files.push_back(absolute_path(found.commands[effect.command].folder, effect.target));
  }
  return files;
}

// Null when nothing can be seen of it.
std::shared_ptr<const SeenText> sight_of(Context& context, const Origin& origin) {
  if (origin.seen != nullptr && origin.seen->unread_file.empty()) return origin.seen;
  std::optional<FileText> text;
  Doubt doubt = Doubt::always;
  if (origin.seen != nullptr) {
    text = context.workspace.read(origin.seen->unread_file);
    if (text && text->is_whole) doubt = origin.seen->doubt;
  } else if (is_whole_environment(context, origin)) {
    // The agent's shell may have more variables than the hook.
    text = FileText{join(context.workspace.variables(), "\n")};
    for (const std::string& file : env_files_loaded(context, origin.command))
      text->text += '\n' + context.text_on_disk(file);
  }
  if (!text) return nullptr;
  context.budget.spend_bytes(text->text.size());
  return std::make_shared<const SeenText>(SeenText{seen_lines_of(text->text, Storage::secrets), doubt});
}

bool leaves_doubt(Doubt doubt, const SeenLines& lines) {
  const auto is_heading = [](const SeenLine& line) {
    return line.text.starts_with('[') && line.text.ends_with(']') && !contains(line.text, '"');
  };
  if (doubt == Doubt::always) return lines.empty() || !std::all_of(lines.begin(), lines.end(), is_heading);
  if (doubt == Doubt::never) return false;
  // Where a secret was seen and is gone, the filter has hidden it.
  const auto is_open = [](const SeenLine& line) { return line.is_suspect && line.secrets.empty(); };
  return std::any_of(lines.begin(), lines.end(), is_open);
}

}  // namespace

bool SeenLine::shows_secret() const {
  // A few characters of a secret do not give it away.
  constexpr std::size_t k_telling = 20;
  return std::any_of(secrets.begin(), secrets.end(), [&](std::string_view secret) {
    const std::size_t size = std::min(secret.size(), k_telling);
    return contains(text, secret.substr(0, size)) || contains(text, secret.substr(secret.size() - size));
  });
}

SeenLines seen_lines_of(std::string_view text, Storage storage) {
  std::vector<Secret> found = find_stored_secrets(text, storage);
  std::sort(found.begin(), found.end(), [](const Secret& a, const Secret& b) { return a.offset < b.offset; });
  SeenLines lines;
  auto first = found.begin();
  for (const std::string_view line : split_lines(text)) {
    const auto start = static_cast<std::size_t>(line.data() - text.data());
    const std::size_t end = start + line.size();
    SeenLine& seen = lines.emplace_back(SeenLine{.text = std::string(line)});
    seen.is_suspect = storage == Storage::secrets && may_hold_secret(line);
    while (first != found.end() && first->offset + first->length <= start) ++first;
    // A private key spans many lines.
    for (auto secret = first; secret != found.end() && secret->offset < end; ++secret) {
      const std::size_t from = std::max(start, secret->offset);
      const std::size_t to = std::min(end, secret->offset + secret->length);
      if (from < to && !line.starts_with("-----")) seen.secrets.emplace_back(text.substr(from, to - from));
    }
  }
  return lines;
}

bool shows_secret(const SeenLines& lines) {
  return std::any_of(lines.begin(), lines.end(), [](const SeenLine& line) { return line.shows_secret(); });
}

void hide_if_spelled(Context& context, const SeenLines& lines) {
  const std::string call = context.action.command + context.action.arguments["pattern"].text();
  for (const SeenLine& line : lines) {
    for (const std::string& secret : line.secrets) {
      context.budget.spend_bytes(call.size());
      if (contains(call, secret)) context.secrets.add(Value::of(secret), "");
    }
  }
}

Origin seen_secret(const Scope& scope, std::string name, std::string_view rule, SeenLines lines) {
  Origin origin{Origin::Kind::secret, std::move(name), scope.facts, std::string(rule), scope.command};
  origin.facts.add(Fact::unseen);
  origin.seen = std::make_shared<const SeenText>(SeenText{std::move(lines), Doubt::never});
  return origin;
}

bool keeps_secret_of_file(Context& context, const Origin& origin) {
  if (origin.seen == nullptr || origin.seen->doubt == Doubt::never) return false;
  if (!origin.facts.has(Fact::file) || origin.facts.has(Fact::names)) return false;
  const std::shared_ptr<const SeenText> seen = sight_of(context, origin);
  return seen != nullptr && shows_secret(seen->lines);
}

Stream corrected_by_sight(Context& context, const Stream& source, Stream guess, const LineFilter& filter) {
  std::vector<Origin>& origins = guess.content.origins;
  // From the back, so that one can be dropped.
  for (std::size_t i = std::min(source.content.origins.size(), origins.size()); i-- > 0;) {
    const Origin& given = source.content.origins[i];
    if (given.kind != Origin::Kind::secret || given.facts.has(Fact::names)) continue;
    const std::shared_ptr<const SeenText> before = sight_of(context, given);
    if (before == nullptr) continue;
    context.budget.spend(before->lines.size() / 16);
    hide_if_spelled(context, before->lines);
    std::optional<SeenLines> lines = filter(before->lines);
    if (!lines) continue;
    Origin& origin = origins[i];
    const bool is_guessed = !origin.facts.has(Fact::names);
    if (shows_secret(*lines) || (is_guessed && leaves_doubt(before->doubt, *lines))) {
      origin.facts.remove({Fact::names});
      if (!is_guessed) origin.facts.add(Fact::unseen);
      origin.seen =
          std::make_shared<const SeenText>(SeenText{std::move(*lines), is_guessed ? before->doubt : Doubt::never});
    } else if (before->doubt == Doubt::never) {
      origins.erase(origins.begin() + static_cast<std::ptrdiff_t>(i));
    } else {
      origin.facts.add(Fact::names);
    }
  }
  return guess;
}

}  // namespace riskgate
