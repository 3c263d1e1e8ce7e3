#include "analysis/programs/readers/readers.h"

#include "analysis/languages/powershell/cmdlets.h"

namespace riskgate {

Readers powershell_readers() {
  using namespace powershell;
  static constexpr NamedReader k_readers[] = {
      {"copy_item", copy_item},
      {"create_block", create_block},
      {"delete_files", delete_files},
      {"derive_object", derive_object},
      {"for_each_object", for_each_object},
      {"get_child_item", get_child_item},
      {"get_content", get_content},
      {"get_environment", get_environment},
      {"get_item", get_item},
      {"get_location", get_location},
      {"get_process", get_process},
      {"import_module", import_module},
      {"invoke_command", invoke_command},
      {"invoke_expression", invoke_expression},
      {"join_path_items", join_path_items},
      {"move_item", move_item},
      {"new_item", new_item},
      {"new_object", new_object},
      {"pop_location", pop_location},
      {"push_location", push_location},
      {"remove_item", remove_item},
      {"rename_item", rename_item},
      {"select_object", select_object},
      {"select_string", select_string},
      {"set_alias", set_alias},
      {"set_content", set_content},
      {"set_item_property", set_item_property},
      {"set_location", set_location},
      {"set_variable", set_variable},
      {"special_folder", special_folder},
      {"split_path", split_path},
      {"start_cmd", start_cmd},
      {"start_powershell", start_powershell},
      {"start_process", start_process},
      {"stop_process", stop_process},
      {"web_request", web_request},
      {"where_object", where_object},
      {"write_host", write_host},
      {"write_output", write_output},
  };
  return k_readers;
}

}  // namespace riskgate
