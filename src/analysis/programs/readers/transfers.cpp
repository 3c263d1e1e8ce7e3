// Moving files and data to and from other machines, by any means but HTTP.
#include "analysis/programs/readers/transfers.h"

#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/sources.h"
#include "analysis/programs/network/network.h"
#include "analysis/programs/readers/readers.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/network_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// host:path or a URL, as opposed to ./a:b or C:\a.
bool is_remote_path(const Value& path) {
  const std::size_t mark = path.text.find_first_of(":/\\");
  const bool is_drive = mark == 1 && any_glob_matches("?:/*|?:\\*", path.text);
  return mark != std::string::npos && path.text[mark] == ':' && !is_drive;
}

Value path_on_host(const Value& path) { return path.with_text(path.text.substr(path.text.find(':') + 1)); }

Value address_of(const Firing& call) {
  const Values hosts = call.hosts();
  return hosts.empty() ? Value::of("another machine") : hosts.front();
}

void send_files(const Firing& call, const Values& paths, const Value& address) {
  Effect effect = call.effect(Verb::sends);
  effect.host.clear();
  effect.facts.add(Fact::file);
  Value data;
  for (const Value& path : paths) {
    if (!is_remote_path(path)) data.add_origins(open_file(call.context, call.scope, path, effect.rule).content);
  }
  send_data(call.context, call.scope, address, data, std::move(effect));
}

// Where a source ends up, as rsync sees it: with a trailing slash, its contents go straight into the destination.
Value destination_of(const Value& source, const Value& folder) {
  const Value path = is_remote_path(source) ? path_on_host(source) : source;
  if (path.text.ends_with('/') || is_one_of(file_name(path.text), {"", "."})) return folder;
  return join_values({folder, path.with_text(file_name(path.text))}, folder.text.ends_with('/') ? "" : "/");
}

void copy_here(const Firing& call, const Value& source, const Value& destination) {
  Effect effect = call.effect(Verb::writes);
  effect.host.clear();
  effect.facts = {};
  if (is_remote_path(source)) {
    const bool is_folder = destination.text.ends_with('/') || is_one_of(destination.text, {".", "..", "~", "/tmp"});
    call.add(call.effect(Verb::fetches, host_of(source.text)));
    Scope there = call.scope.elsewhere(host_of(source.text), {Fact::remote});
    const Value content = open_file(call.context, there, path_on_host(source), effect.rule).derived().content;
    write_file(call.context, call.scope, is_folder ? destination_of(source, destination) : destination, content,
               effect);
  } else if (source.text.ends_with('/')) {
    effect.facts.add(Fact::modifies);
    write_file(call.context, call.scope, destination, Value::unknown(), effect);
  } else {
    transfer_paths(call.context, call.scope, PathTransfer::copy, {source}, destination, effect);
  }
}

void follow_transfer_command(const Firing& call, const Value& address, std::string_view line) {
  const std::string_view name = take_word(line);
  if (embedded::k_uploading_commands.matches(name) || (name == "mirror" && contains(line, "-R"))) {
    Values paths;
    for (const std::string_view word : split_words(line)) paths.push_back(Value::of(word));
    send_files(call, paths, address);
  } else if (embedded::k_changing_commands.matches(name)) {
    const bool removes = any_glob_matches("*rm*|*del*", name);
    send_data(call.context, call.scope, address, {},
              {.facts = {removes ? Fact::removes : Fact::modifies}, .rule = call.effect(Verb::sends).rule});
  } else if (!name.empty() && !embedded::k_looking_commands.matches(name)) {
    // Any other text may be a password, or what follows a semicolon in one.
    const bool is_word = std::all_of(name.begin(), name.end(), is_lower);
    call.add_gap(Gap::Kind::unknown_subcommand, is_word ? std::string(name) : "a command for " + host_of(address.text));
  }
}

// The subjects are hosts. Each gets the input, and its answer is printed. Even a name that is looked up can carry data.
Stream talk_to_hosts(const Firing& call) {
  Stream answers;
  for (const Value& address : call.subjects()) {
    Value data = address.starts_unknown() && !contains(address.text, '.') ? Value() : address;
    std::erase_if(data.origins, [](const Origin& origin) { return origin.kind != Origin::Kind::secret; });
    const bool has_input = !call.input.content.known() || !trim(call.input.content.text).empty();
    data.add_origins(as_upload(call.input.content));
    if (has_input || !data.origins.empty()) {
      send_data(call.context, call.scope, address, data, call.effect(Verb::sends));
    } else {
      call.add(call.effect(Verb::fetches, host_of(address.text)));
    }
    answers.append(download_from(address));
  }
  return answers;
}

}  // namespace

Value as_upload(Value input) {
  if (input.is_unnamed()) input.origins.push_back({Origin::Kind::upload});
  return input;
}

// The subjects are files that go to the rule's host, along with the input.
Stream readers::uploads(const ReaderCall<Reader::uploads>& call) {
  const Value address = address_of(call);
  if (const Values paths = call.subjects(); !paths.empty()) send_files(call, paths, address);
  Effect effect = call.effect(Verb::sends);
  effect.host.clear();
  if (call.input.connected) send_data(call.context, call.scope, address, call.input.content, std::move(effect));
  return {};
}

Stream readers::connects(const ReaderCall<Reader::connects>& call) { return talk_to_hosts(call); }

// The subjects are sources, then the destination. Any may be HOST:PATH, or with the fact `container`, CONTAINER:PATH.
Stream readers::copies_between(const ReaderCall<Reader::copies_between>& call) {
  Values sources = call.subjects();
  if (sources.size() < 2) return talk_to_hosts(call);
  const Value destination = sources.back();
  sources.pop_back();
  if (!is_remote_path(destination)) {
    for (const Value& source : sources) copy_here(call, source, destination);
  } else if (call.rule.facts.has(Fact::container)) {
    const Scope inside = call.scope.elsewhere(host_of(destination.text), {Fact::container});
    write_file(call.context, inside, path_on_host(destination), Value::unknown(), call.effect(Verb::writes));
  } else {
    send_files(call, sources, destination);
  }
  return {};
}

// The same subjects, for a copy that deletes whatever the sources lack.
Stream readers::mirrors(const ReaderCall<Reader::mirrors>& call) {
  const Values paths = call.subjects();
  Effect effect = call.effect(Verb::deletes);
  for (std::size_t i = 0; i + 1 < paths.size(); ++i) {
    const Value& destination = paths.back();
    // rclone, unlike rsync, always means a folder's contents.
    const Value folder = effect.facts.has(Fact::bulk) ? destination : destination_of(paths[i], destination);
    if (!is_remote_path(destination)) {
      delete_path(call.context, call.scope, folder, effect);
      continue;
    }
    const Scope there = call.scope.elsewhere(host_of(destination.text), {Fact::remote});
    delete_path(call.context, there, path_on_host(folder).text.empty() ? Value::of(".") : path_on_host(folder), effect);
  }
  return {};
}

// The subjects are paths, here or as HOST:PATH.
Stream readers::deletes_anywhere(const ReaderCall<Reader::deletes_anywhere>& call) {
  for (const Value& path : call.subjects()) {
    Effect effect = call.effect(Verb::deletes, path.text);
    if (!is_remote_path(path)) {
      delete_path(call.context, call.scope, path, std::move(effect));
      continue;
    }
    effect.facts.add(Fact::remote);
    call.add(std::move(effect));
  }
  return {};
}

// sftp and ftp. The subjects are their commands; without any, the batch file or the input is.
Stream readers::transfer_session(const ReaderCall<Reader::transfer_session>& call) {
  const Value address = address_of(call);
  const Values given = call.subjects();
  const Values batch = call.values("--batch");
  Stream commands = given.empty() ? call.input : Stream::of(join_values(given, "\n"));
  if (!batch.empty() && batch.back().text != "-") commands = open_file(call.context, call.scope, batch.back(), "");
  call.add(call.effect(Verb::fetches, host_of(address.text)));
  const std::optional<Source> source = read_source(call.context, call.scope, commands);
  if (commands.connected && !source) call.add_gap(Gap::Kind::opaque, "commands for " + address.text);
  const std::string text = source ? replace_all(source->text, ";", "\n") : "";
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    consume_prefix(line, "-");
    follow_transfer_command(call, address, line);
  }
  return {};
}

// The subjects are socat's two addresses, such as TCP:host:80, FILE:a or EXEC:sh.
Stream readers::socat(const ReaderCall<Reader::socat>& call) {
  Value data = call.input.content;
  Values peers;
  for (const Value& address : call.subjects()) {
    std::string_view rest = std::string_view(address.text).substr(0, address.text.find(','));
    const std::string type = to_lower(take_until(rest, ':'));
    if (any_glob_matches("exec|system|shell", type)) {
      call.add(call.effect(Verb::runs_download, "the other end of the connection"));
    } else if (any_glob_matches("file|open|gopen", type) || contains(type, '/')) {
      const Value path = rest.empty() ? address : address.with_text(rest);
      data.append(open_file(call.context, call.scope, path, call.effect(Verb::reads).rule).content);
      call.add_gap(Gap::Kind::opaque, address.text);
    } else if (any_glob_matches("tcp*|udp*|ssl|openssl", type) && !contains(type, "-l")) {
      peers.push_back(address.with_text(rest));
    } else if (!is_one_of(type, {"-", "stdio", "stdin", "stdout"})) {
      call.add_gap(Gap::Kind::opaque, address.text);
    }
  }
  for (const Value& peer : peers) send_data(call.context, call.scope, peer, data, call.effect(Verb::sends));
  return peers.empty() ? Stream() : download_from(peers.front());
}

}  // namespace riskgate
