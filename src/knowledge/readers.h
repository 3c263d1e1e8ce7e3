// The readers that a rule can name. The analysis defines a function of the same name for each.
// Users' files hold these names: add to them, but rename none.
#pragma once

#include <cstdint>

namespace riskgate {

// clang-format off
#define RISKGATE_PROGRAM_READERS(X) \
  X(alters) X(attaches) X(first_lines) X(last_lines) X(git_addresses) X(git_history) X(git_settings) X(mcp_servers) \
  X(git_message) X(compose_settings) X(columns) X(awk) X(build_goals) X(cargo_plugin) X(changes_folder) X(code_host_api) X(composer_script) \
  X(concurrently) X(connects) X(container_exec) X(container_run) X(copies) X(copies_between) X(curl) X(database_code) \
  X(database_scripts) X(declares) X(deletes_anywhere) X(deno_task) X(echo) X(engine_work) X(evaluates) X(exports) \
  X(fd) X(filters) X(find) X(finds_processes) X(forgets) X(formats) X(git_add) X(git_add_worktree) \
  X(git_apply_commits) X(git_archive) X(git_branch) X(git_branch_name) X(git_change_branch) X(git_checkout) \
  X(git_clean) X(git_clear_stashes) X(git_commit) X(git_config) X(git_diff) X(git_discard) X(git_drop_branch) \
  X(git_drop_stash) X(git_each_submodule) X(git_merge) X(git_move_branch) X(git_move_head) X(git_mv) X(git_push) \
  X(git_remote) X(git_remove_worktree) X(git_reset) X(git_reset_submodules) X(git_restore) X(git_revert) X(git_rm) \
  X(git_show) X(git_sparse_checkout) X(git_stash) X(git_switch) X(git_tag) X(git_top) X(git_unarchive) X(git_unpatch) \
  X(git_update_ref) X(git_version_tag) X(go_program) X(httpie) X(in_workspace) X(javascript) X(javascript_file) \
  X(just) X(kills_ids) X(kills_named) X(likely_secret) X(links) X(lists) X(make) X(mirrors) X(mise) X(mongo) X(moves) \
  X(mysql) X(named_tasks) X(one_liner) X(opaque) X(package_command) X(package_program) X(package_script) \
  X(package_scripts) X(package_starter) X(parallel) X(patches) X(pops_folder) X(posix_shell) X(posts_text) \
  X(prints_absolute) X(prints_folder) X(container_settings) \
  X(prints_name) X(prints_variables) X(publishes_images) X(pushes_folder) X(python) X(python_command) X(python_file) \
  X(python_module) X(query) X(reads_variables) X(redis) X(runs) X(runs_after_separator) X(runs_here) X(runs_line) \
  X(runs_with_env_file) X(saves_input) X(script) X(script_file) X(search) X(secret) X(secret_after) \
  X(secret_following) X(secret_settings) X(sed) X(sets_arguments) X(sets_options) X(shell) X(shells) X(shifts) \
  X(socat) X(sources) X(sql) X(sql_files) X(task_named) X(temp_path) X(tmux_chain) X(tool_query) X(tool_writes) \
  X(transfer_session) X(traps) X(types_keys) X(unpacks) X(unsets) X(uploads) X(wget) X(without_word) \
  X(workspace_scripts) X(xargs) X(fills_variables) X(notebook_cell) X(decompresses) X(outputs) X(packs) X(secret_in_session) \
  X(extracts) X(extracts_beside) X(untars) X(unzips) X(unpacks_7z) X(unrars)

#define RISKGATE_POWERSHELL_READERS(X) \
  X(copy_item) X(create_block) X(delete_files) X(derive_object) X(for_each_object) X(get_child_item) X(get_content) \
  X(get_environment) X(get_item) X(get_location) X(get_process) X(import_module) X(invoke_command) \
  X(invoke_expression) X(join_path_items) X(move_item) X(new_item) X(new_object) X(pop_location) X(push_location) \
  X(remove_item) X(rename_item) X(select_object) X(select_string) X(set_alias) X(set_content) X(set_item_property) \
  X(set_location) X(set_variable) X(special_folder) X(split_path) X(start_cmd) X(start_powershell) X(start_process) \
  X(stop_process) X(web_request) X(where_object) X(write_host) X(write_output)
// clang-format on

#define RISKGATE_READERS(X) RISKGATE_PROGRAM_READERS(X) RISKGATE_POWERSHELL_READERS(X)

#define RISKGATE_ENUMERATOR(name) name,
enum class Reader : std::uint8_t { RISKGATE_READERS(RISKGATE_ENUMERATOR) };
#undef RISKGATE_ENUMERATOR

}  // namespace riskgate
