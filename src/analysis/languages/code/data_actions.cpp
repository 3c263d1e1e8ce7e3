// Calls that load and save tables, arrays, pictures and archives. Each takes a path, an address or an open file.
#include "analysis/languages/code/actions.h"
#include "analysis/programs/files/unpacking.h"
#include "analysis/programs/network/network.h"
#include "base/glob.h"

namespace riskgate::code {
namespace {

bool is_address(const Value& place) { return contains(place.text, "://"); }

// The libraries' names for the argument that says where.
const Value* find_place(const LibraryCall& call, std::size_t position) {
  return call.find(position, {"path", "file", "filename", "fname", "fp", "fid", "f", "buf", "io", "source", "workbook",
                              "path_or_buf", "path_or_buffer", "filepath_or_buffer", "filename_or_obj", "excel_writer",
                              "out_file", "output_path", "cfile"});
}

Value load_from(const LibraryCall& call, const Value& place) {
  if (has_type(place, Type::stream)) return derived(place);
  if (!is_address(place)) return read_files(call, place);
  if (any_glob_matches("http://*|https://*", place.text)) {
    return send_request(call.context, call.scope, {.url = place, .rule = call.process.rule()}).content;
  }
  call.process.add_gap(call.scope, call.name);
  return derived(place);
}

Value loads(const LibraryCall& call) {
  // A pickle runs code as it is read, and a mapped file can be changed in place.
  const bool may_write = call.is_on("mmap_mode") && call.text_of("mmap_mode") != "r";
  const bool has_unnamed_options = call.name == "numpy.load" && call.find(1) != nullptr;
  if (call.is_on("allow_pickle") || may_write || has_unnamed_options) call.process.add_gap(call.scope, call.name);
  const Value* source = find_place(call, 0);
  if (source == nullptr) return read_files(call, Value::unknown());
  Value content = Value::unknown();
  for (const Value& choice : source->choices()) {
    for (const Value& place : choice.items()) content.add_origins(load_from(call, place));
  }
  return content;
}

void save_to(const LibraryCall& call, const Value& place, const Value& content) {
  const bool is_open = has_type(place, Type::file) || has_type(place, Type::stream);
  const Imported* named = place.as<Imported>();
  if (is_open || (named != nullptr && named->name.starts_with("sys.std")) || place.text == "/dev/stdout") {
    emit(call, place, content);
  } else if (is_address(place)) {
    send_data(call.context, call.scope, place, content, call.effect({Fact::file}));
  } else if (!has_type(place, Type::null)) {
    write_to(call, place, content, call.text_of("mode") == "a" ? Facts{Fact::appends} : Facts{});
  }
}

// With no place, most of them give the text.
Value save(const LibraryCall& call, std::size_t position) {
  const Value* target = find_place(call, position);
  // It may be hidden in a spread.
  if (target == nullptr && call.arguments.named.field("") != nullptr) call.process.add_gap(call.scope, call.name);
  if (target == nullptr) return computes(call);
  for (const Value& place : target->choices()) save_to(call, place, computes(call));
  return for_choices(*target, [](const Value& place) { return typed(place, Type::file); });
}

Value saves(const LibraryCall& call) { return save(call, 0); }
Value exports(const LibraryCall& call) { return save(call, 1); }

// Its methods go by the class's name, so that one which is not listed is a gap.
Value opens_archive(const LibraryCall& call) {
  opens(call);
  const Value* file = call.find(0, {"file", "name"});
  return imported(call.name, file != nullptr ? *file : Value::unknown());
}

// The archive comes first, then the folder. But `extract` has its one member between them.
Value unpacks(const LibraryCall& call) {
  const bool takes_one = call.last_name() == "extract";
  const Value* folder = call.find(takes_one ? 2 : 1, {"path", "extract_dir"});
  const Value* members = takes_one ? call.find(1, {"member"}) : call.find(SIZE_MAX, {"members"});
  Unpacking how;
  for (const Value& member : members != nullptr ? members->items() : Values()) append(how.members, texts_of(member));
  for (const Value& place : texts_of(folder != nullptr ? *folder : Value::of("."))) {
    for (const Value& archive : texts_of(call.at(0, "filename"))) {
      how.archive = archive;
      how.folder = place;
      unpack(call.context, call.scope, how, call.effect());
    }
    write_to(call, place, Value::unknown(), {Fact::modifies});
  }
  return Value::unknown();
}

}  // namespace

CallActions data_actions() {
  static constexpr CallAction k_actions[] = {
      {"loads", loads}, {"saves", saves}, {"exports", exports}, {"opens_archive", opens_archive}, {"unpacks", unpacks},
  };
  return k_actions;
}

}  // namespace riskgate::code
