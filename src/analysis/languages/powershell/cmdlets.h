#pragma once

#include <cstddef>
#include <string_view>

#include "analysis/programs/rules/firing.h"

// The readers behind config/commands/powershell.cmd and cmd.cmd.
namespace riskgate::powershell {

// Hands out a cmdlet's parameters in the order of their positions. One that is given by name takes no position.
class Positions {
 public:
  explicit Positions(const Firing& call) : call_(call) {}

  Values one(std::string_view parameter) { return take(parameter, 1); }
  Values rest(std::string_view parameter) { return take(parameter, call_.arguments.operands.size()); }
  // The rest, but for the last `spared`. Failing those, what is piped in.
  Values many(std::string_view parameter, std::size_t spared = 0);

 private:
  Values take(std::string_view parameter, std::size_t count);

  const Firing& call_;
  std::size_t next_ = 0;
};

// Where Stream() would leave the output unknown.
inline Stream no_output() { return Stream::of({}); }

// Whether the path is on a drive that holds no files, such as Env: or HKLM:.
bool is_on_other_drive(const Value& path);
// What reading such a path gives, and what changing it does.
Stream read_other_drive(const Firing& call, const Value& path);
void change_other_drive(const Firing& call, const Value& path, Values content);

// items.cpp
Stream get_child_item(const Firing& call);
Stream get_item(const Firing& call);
Stream get_content(const Firing& call);
Stream set_content(const Firing& call);
Stream new_item(const Firing& call);
Stream remove_item(const Firing& call);
Stream delete_files(const Firing& call);
Stream copy_item(const Firing& call);
Stream move_item(const Firing& call);
Stream rename_item(const Firing& call);
Stream set_item_property(const Firing& call);

// paths.cpp
Stream set_location(const Firing& call);
Stream push_location(const Firing& call);
Stream pop_location(const Firing& call);
Stream get_location(const Firing& call);
Stream join_path_items(const Firing& call);
Stream split_path(const Firing& call);
Stream special_folder(const Firing& call);

// drives.cpp
Stream get_environment(const Firing& call);
Stream set_variable(const Firing& call);
Stream set_alias(const Firing& call);

// pipeline.cpp
Stream for_each_object(const Firing& call);
Stream select_object(const Firing& call);
Stream select_string(const Firing& call);
Stream write_output(const Firing& call);
Stream write_host(const Firing& call);
Stream derive_object(const Firing& call);
Stream new_object(const Firing& call);

// filters.cpp
Stream where_object(const Firing& call);

// launch.cpp
Stream start_powershell(const Firing& call);
Stream start_cmd(const Firing& call);
Stream invoke_expression(const Firing& call);
Stream create_block(const Firing& call);
Stream invoke_command(const Firing& call);
Stream import_module(const Firing& call);
Stream start_process(const Firing& call);

// processes.cpp
Stream get_process(const Firing& call);
Stream stop_process(const Firing& call);

// web.cpp
Stream web_request(const Firing& call);

}  // namespace riskgate::powershell
