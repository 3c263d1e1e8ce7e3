// Programs that copy files or print paths.
#include <algorithm>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/file_losses.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/listings.h"
#include "base/files.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The last subject is the destination.
Stream transfer_subjects(const ReaderCall<Reader::copies, Reader::moves, Reader::links>& call, PathTransfer how) {
  Values sources = call.subjects();
  if (sources.empty()) return {};
  Value destination = Value::of(".");
  if (sources.size() > 1) {
    destination = sources.back();
    sources.pop_back();
  }
  if (call.has("--target-directory")) destination.text += '/';
  Effect effect = call.effect(Verb::writes);
  const bool keeps = how == PathTransfer::link ? !call.has("--force") : call.has("--no-clobber");
  if (keeps || call.text("--update").starts_with("none")) effect.facts.add(Fact::adds);
  if (call.has("--backup")) effect.facts.add(Fact::saves);
  // The input is copied as a process substitution is, from a file that the call has filled.
  const auto input = std::find_if(sources.begin(), sources.end(), is_input_device);
  const bool copies_input = input != sources.end() && call.input.connected;
  if (copies_input) call.context.drafts.contents[input->text] = call.input.content;
  transfer_paths(call.context, call.scope, how, sources, destination, effect);
  if (copies_input) call.context.drafts.contents.erase(input->text);
  return Stream::of({});
}

// The folder that an archive holds by custom: lib-1.2 for lib-1.2.tar.gz. Empty for any other file.
std::string_view folder_in_archive(std::string_view path) {
  const std::string_view name = file_name(path);
  for (const std::string_view ending : {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tar", ".tgz", ".txz", ".zip"}) {
    if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return {};
}

// data.csv for data.csv.gz, and lib.tar for lib.tgz. Empty for a file that is not compressed.
std::string decompressed_name(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return {};
  const std::string stem(path.substr(0, dot));
  if (is_one_of(path.substr(dot), {".tgz", ".tbz", ".tbz2", ".txz", ".tzst"})) return stem + ".tar";
  return is_one_of(path.substr(dot), {".gz", ".Z", ".bz2", ".xz", ".lzma", ".zst", ".lz4", ".br"}) ? stem : "";
}

// The file, or those that the pattern matches on this machine.
Values files_named(const Firing& call, const Value& path) {
  if (!path.pattern) return {path};
  if (call.scope.is_elsewhere()) return {};
  Values files;
  const std::string pattern = call.context.locator.absolute(call.scope, path).text;
  for (const std::string& file : paths_on_disk(call.context, pattern)) files.push_back(Value::of(file));
  return files;
}

template <typename Change>
Stream print_each(const Values& paths, Change change) {
  Stream output;
  for (const Value& path : paths) {
    Value changed = change(path);
    output.append(changed.pattern ? Stream::of_items({changed}) : Stream::of(changed.with_text(changed.text + "\n")));
  }
  return output;
}

}  // namespace

Stream readers::copies(const ReaderCall<Reader::copies>& call) { return transfer_subjects(call, PathTransfer::copy); }
Stream readers::moves(const ReaderCall<Reader::moves>& call) { return transfer_subjects(call, PathTransfer::move); }
Stream readers::links(const ReaderCall<Reader::links>& call) { return transfer_subjects(call, PathTransfer::link); }

// Writes the input to each subject. With the fact `saves`, all of it is read first.
Stream readers::saves_input(const ReaderCall<Reader::saves_input>& call) {
  for (const Value& path : call.subjects()) {
    Effect effect = call.effect(Verb::writes);
    const bool opens_early = !effect.facts.has_any({Fact::saves, Fact::appends});
    if (opens_early && is_still_to_be_read(call.context, call.scope, path, call.input)) effect.facts.add(Fact::empties);
    write_file(call.context, call.scope, path, call.input.connected ? call.input.content : Value::unknown(),
               std::move(effect));
  }
  return {};
}

// The subjects are changed in a way that we do not follow. That is worth an effect only for the gate's own files.
Stream readers::alters(const ReaderCall<Reader::alters>& call) {
  for (const Value& path : call.subjects()) {
    if (!call.context.locator.locate(call.scope, path).facts.has(Fact::gate)) continue;
    Effect effect = call.effect(Verb::writes);
    effect.facts.add(Fact::modifies);
    touch_path(call.context, call.scope, path, std::move(effect));
  }
  return {};
}

// The first subject is the archive, or else the second, after a bundle of letters such as czf. Replacing one is a loss.
Stream readers::packs(const ReaderCall<Reader::packs>& call) {
  const Values subjects = call.subjects();
  const std::size_t archive = call.has("-f") ? 0 : 1;
  if (archive < subjects.size())
    replace_if_present(call.context, call.scope, subjects[archive], call.effect(Verb::writes));
  return {};
}

// The subjects are where a program puts what it makes.
Stream readers::outputs(const ReaderCall<Reader::outputs>& call) {
  for (const Value& path : call.subjects())
    replace_if_present(call.context, call.scope, path, call.effect(Verb::writes));
  return {};
}

// Any archive among the subjects is unpacked here, or in the folder after -C or -d.
Stream readers::unpacks(const ReaderCall<Reader::unpacks>& call) {
  const Values folders = call.has("-C") ? call.values("-C") : call.values("-d");
  const auto create = [&](const Value& name) {
    const Value path = folders.empty() ? name : join_values({folders.back(), name}, "/");
    create_path(call.context, call.scope, path, call.effect(Verb::creates));
  };
  for (const Value& archive : call.subjects()) {
    const Value name = archive.with_text(folder_in_archive(archive.text));
    if (name.known() && !name.text.empty() && !name.text.starts_with('.')) create(name);
    if (archive.text.ends_with(".tgz")) create(Value::of("package"));  // As npm packs it.
  }
  return {};
}

// Each subject is decompressed over the file beside it that lacks its ending.
Stream readers::decompresses(const ReaderCall<Reader::decompresses>& call) {
  for (const Value& subject : call.subjects()) {
    for (const Value& packed : files_named(call, subject)) {
      const std::string name = decompressed_name(packed.text);
      if (!packed.known() || name.empty()) continue;
      write_file(call.context, call.scope, packed.with_text(name), Value::unknown(), call.effect(Verb::writes));
    }
  }
  return {};
}

Stream readers::prints_absolute(const ReaderCall<Reader::prints_absolute>& call) {
  return print_each(call.subjects(),
                    [&](const Value& path) { return call.context.locator.absolute(call.scope, path); });
}

Stream readers::prints_folder(const ReaderCall<Reader::prints_folder>& call) {
  return print_each(call.subjects(), [](const Value& path) {
    if (!contains(path.text, '/')) return path.known() ? Value::of(".") : Value::unknown();
    return path.with_text(parent_path(path.text));
  });
}

Stream readers::prints_name(const ReaderCall<Reader::prints_name>& call) {
  const Values words = call.subjects();
  if (words.size() != 1 || !words.front().known()) return Stream::unknown();
  return print_each(words, [](const Value& path) { return path.with_text(file_name(path.text)); });
}

Stream readers::temp_path(const ReaderCall<Reader::temp_path>& call) {
  const Values patterns = call.subjects();
  Value path = Value::of("tmp." + std::to_string(call.scope.command));
  if (!patterns.empty()) path = patterns.front();
  if (patterns.empty() || call.has("-t") || call.has("-p") || call.has("--tmpdir")) {
    const Values folders = call.values("-p");
    Value in_folder = folders.empty() ? Value::of("/tmp") : folders.front();
    in_folder.append(path.with_text("/" + path.text));
    path = in_folder;
  }
  create_path(call.context, call.scope, path, call.effect(Verb::creates));
  return Stream::of(path);
}

// What `ls` prints, as patterns. It prints a folder's names without the folder.
Stream readers::lists(const ReaderCall<Reader::lists>& call) {
  const auto names_in = [&](const Value& folder) {
    if (!call.has("-A")) return Value::paths("*");
    return with_listing(Value::paths("*"),
                        {call.context.locator.absolute(call.scope, folder).text, "",
                         [](const ListedFile& file) { return contains(file.below, '/') ? Listed::no : Listed::yes; }});
  };
  Values items;
  for (const Value& path : call.subjects()) items.push_back(path.pattern || call.has("-d") ? path : names_in(path));
  if (items.empty()) items.push_back(names_in(Value::of(".")));
  return Stream::of_items(std::move(items));
}

}  // namespace riskgate
