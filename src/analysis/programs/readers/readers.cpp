#include "analysis/programs/readers/readers.h"

namespace riskgate {

// Each family is one file of this folder.
Readers builtin_readers();
Readers container_readers();
Readers database_readers();
Readers file_readers();
Readers find_readers();
Readers git_gate_readers();
Readers git_push_readers();
Readers git_readers();
Readers git_ref_readers();
Readers http_readers();
Readers language_readers();
Readers one_liner_readers();
Readers powershell_readers();  // In powershell/.
Readers mcp_readers();
Readers password_readers();
Readers process_readers();
Readers task_readers();
Readers terminal_readers();
Readers text_readers();
Readers transfer_readers();
Readers wrapper_readers();

Reader find_reader(std::string_view name) {
  for (const auto family : {
           builtin_readers,  container_readers, database_readers,   file_readers,    find_readers,
           git_gate_readers, git_push_readers,  git_readers,        git_ref_readers, http_readers,
           language_readers, one_liner_readers, powershell_readers, mcp_readers,     password_readers,
           process_readers,  task_readers,      terminal_readers,   text_readers,    transfer_readers,
           wrapper_readers,
       }) {
    for (const NamedReader& reader : family()) {
      if (reader.name == name) return reader.read;
    }
  }
  return nullptr;
}

}  // namespace riskgate
