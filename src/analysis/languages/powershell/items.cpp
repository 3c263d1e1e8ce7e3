// The cmdlets that list, read and change files.
#include <algorithm>
#include <utility>

#include "analysis/languages/powershell/cmdlets.h"
#include "analysis/languages/powershell/walker.h"
#include "analysis/programs/files/file_effects.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

using ItemCall = ReaderCall<Reader::get_child_item, Reader::get_content, Reader::remove_item, Reader::delete_files,
                            Reader::copy_item, Reader::move_item>;

Value below(Value folder, std::string_view name) {
  folder = folder.rewritten(join_path(folder.text, name));
  folder.pattern = folder.pattern || contains(name, '*');
  return folder;
}

// What the path stands for, given -Recurse and any -Filter or -Include.
Values matches_below(const ItemCall& call, const Value& path) {
  Value folder = call.context.locator.absolute(call.scope, path);
  Values names = call.values("-Filter");
  const std::string last(file_name(folder.text));
  if (contains(last, '*') || (!folder.pattern && looks_like_file(last))) {
    if (names.empty()) names.push_back(Value::of(last));
    folder = folder.rewritten(parent_path(folder.text));
  }
  if (names.empty()) names.push_back(Value::of("*"));
  if (call.has("-Recurse")) folder = below(folder, "**");
  for (Value& name : names) {
    const Value match = below(folder, name.text);
    name.append(match);  // For the holes of both.
    name = name.rewritten(match.text);
  }
  return names;
}

// Leaves the files. Paths on other drives are dealt with here.
Values files_among(const Firing& call, Values paths, const Values& content = {}) {
  std::erase_if(paths, [&](const Value& path) {
    if (is_on_other_drive(path)) change_other_drive(call, path, content);
    return is_on_other_drive(path);
  });
  return paths;
}

Values with_filter(const ItemCall& call, Values paths) {
  if (!call.has("-Filter")) return paths;
  Values matches;
  for (const Value& path : paths) append(matches, matches_below(call, path));
  return matches;
}

Stream transfer(const ReaderCall<Reader::copy_item, Reader::move_item>& call, PathTransfer how) {
  Positions positions(call);
  const std::size_t operands = call.arguments.operands.size();
  const bool last_is_destination = !call.has("-Destination") && (operands > 1 || call.input.connected);
  const Values sources = files_among(call, with_filter(call, positions.many("-Path", last_is_destination ? 1 : 0)));
  Values destinations = positions.one("-Destination");
  if (destinations.empty()) destinations.push_back(Value::of("."));
  for (const Value& destination : files_among(call, destinations)) {
    transfer_paths(call.context, call.scope, how, sources, destination, call.effect(Verb::writes));
  }
  return no_output();
}

}  // namespace

Stream get_child_item(const ReaderCall<Reader::get_child_item>& call) {
  Values paths = Positions(call).many("-Path");
  if (paths.empty()) paths.push_back(Value::of("."));
  // Get-ChildItem src *.log
  if (paths.size() == 2 && !call.has("-Path") && !paths[0].pattern && paths[1].text.starts_with('*')) {
    paths = {below(paths[0], paths[1].text)};
  }
  Values items;
  for (const Value& path : paths) {
    append(items, is_on_other_drive(path) ? items_of(read_other_drive(call, path)) : matches_below(call, path));
  }
  return stream_of(call.has("-Name") ? property_of(std::move(items), "name") : std::move(items));
}

Stream get_item(const ReaderCall<Reader::get_item>& call) {
  Values items;
  for (const Value& path : Positions(call).many("-Path")) {
    append(items, is_on_other_drive(path) ? items_of(read_other_drive(call, path))
                                          : Values{call.context.locator.absolute(call.scope, path)});
  }
  return stream_of(std::move(items));
}

Stream get_content(const ReaderCall<Reader::get_content>& call) {
  Stream content;
  const Values paths = with_filter(call, Positions(call).many("-Path"));
  for (const Value& path : paths) {
    content.append(is_on_other_drive(path) ? read_other_drive(call, path)
                                           : open_file(call.context, call.scope, path, call.effect(Verb::reads).rule));
  }
  const bool is_whole = call.has("-Raw") || call.words.front().text.ends_with("::readalltext");
  const bool is_one_file = paths.size() == 1 && !paths.front().pattern;
  if (is_whole && is_one_file && !content.content.known()) content.content = as_one_string(content.content);
  return content;
}

// With no value, what is piped in is the content, unless it has to be the path.
Stream set_content(const ReaderCall<Reader::set_content>& call) {
  Positions positions(call);
  Values paths = positions.one("-Path");
  const bool has_value = call.has("-Value") || call.arguments.operands.size() > (call.has("-Path") ? 0 : 1);
  const Values content = has_value ? positions.many("-Value") : paths.empty() ? Values() : Values{call.input.content};
  if (paths.empty()) paths = items_of(call.input);
  Effect effect = call.effect(Verb::writes);
  if (call.has("-Append")) effect.facts.add(Fact::appends);
  Value text = join_values(content, "\n");
  if (text.known() && !text.text.ends_with('\n')) text.text += '\n';
  for (const Value& path : files_among(call, std::move(paths), content))
    write_file(call.context, call.scope, path, text, effect);
  return no_output();
}

Stream new_item(const ReaderCall<Reader::new_item>& call) {
  const std::string type = to_lower(call.text("-ItemType"));
  const Value content = join_values(call.values("-Value"));
  Values paths = Positions(call).many("-Path");
  if (paths.empty()) paths.push_back(Value::of("."));
  if (call.has("-Name")) {
    for (Value& path : paths) path.append(join_values({Value(), call.values("-Name").back()}, "/"));
  }
  // With -Force, a new file replaces one that exists.
  const bool is_folder = type.starts_with('d') || !call.rule.facts.has(Fact::file);
  const bool writes = !is_folder && (call.has("-Value") || call.has("-Force"));
  Effect effect{.rule = call.effect(Verb::creates).rule};
  paths = files_among(call, std::move(paths), call.values("-Value"));
  for (Value& path : paths) {
    if (is_one_of(type, {"symboliclink", "junction", "hardlink"})) {
      transfer_paths(call.context, call.scope, PathTransfer::link, {content}, path, effect);
    } else if (writes) {
      write_file(call.context, call.scope, path, content, effect);
    } else {
      create_path(call.context, call.scope, path, effect);
    }
    path = call.context.locator.absolute(call.scope, path);
  }
  return stream_of(std::move(paths));
}

Stream remove_item(const ReaderCall<Reader::remove_item>& call) {
  Effect effect = call.effect(Verb::deletes);
  if (call.has("-Recurse")) effect.facts.add(Fact::tree);
  for (const Value& path : with_filter(call, files_among(call, Positions(call).many("-Path")))) {
    delete_path(call.context, call.scope, path, effect);
  }
  return no_output();
}

// cmd's del: with /s it looks for the names in every folder below, and a folder's name means all the files in it.
Stream delete_files(const ReaderCall<Reader::delete_files>& call) {
  Effect effect = call.effect(Verb::deletes);
  effect.facts.add(Fact::tree);
  for (const Value& path : call.arguments.operands) {
    const bool searches = call.has("-Recurse") && (path.pattern || looks_like_file(path.text));
    for (const Value& match : searches ? matches_below(call, path) : Values{path})
      delete_path(call.context, call.scope, match, effect);
  }
  return no_output();
}

Stream copy_item(const ReaderCall<Reader::copy_item>& call) { return transfer(call, PathTransfer::copy); }
Stream move_item(const ReaderCall<Reader::move_item>& call) { return transfer(call, PathTransfer::move); }

Stream rename_item(const ReaderCall<Reader::rename_item>& call) {
  Positions positions(call);
  const Values paths = files_among(call, positions.many("-Path", call.has("-NewName") ? 0 : 1));
  const Value given = join_values(positions.one("-NewName"));
  const Value name = is_block(given) ? Value::unknown() : property_of({given}, "name").front();
  for (const Value& path : paths) {
    Value renamed = property_of({path}, "parent").front();
    renamed.append(name.with_text("/" + name.text));
    transfer_paths(call.context, call.scope, PathTransfer::move, {path}, renamed, call.effect(Verb::writes));
  }
  return no_output();
}

Stream set_item_property(const ReaderCall<Reader::set_item_property>& call) {
  const bool is_piped = call.input.connected && !call.has("-Path");
  for (const Value& path : files_among(call, is_piped ? items_of(call.input) : Positions(call).one("-Path"))) {
    touch_path(call.context, call.scope, path, call.effect(Verb::changes_permissions));
  }
  return no_output();
}

}  // namespace riskgate::powershell
