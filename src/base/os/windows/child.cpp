// run_process(). A plain pipe cannot be waited for beside others, so each has a thread.
#include "base/os/process.h"

#include "base/os/thread.h"
#include "base/os/windows/win32.h"

#include <algorithm>
#include <array>
#include <vector>

namespace riskgate {
namespace {

// So that the C runtime of the child splits it into the same words again.
std::wstring command_line_of(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return win32::wide(line);
}

std::wstring block_of(const std::vector<std::string>& variables) {
  std::wstring block;
  for (const std::string& variable : variables) block.append(win32::wide(variable)) += L'\0';
  return block += L'\0';
}

struct ChildPipe {
  explicit ChildPipe(bool child_reads) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 64U << 10) == 0) return;
    theirs = win32::owning(child_reads ? reading : writing);
    *ours = win32::owning(child_reads ? writing : reading);
    SetHandleInformation(win32::handle_of(theirs), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }

  File theirs;
  std::shared_ptr<File> ours = std::make_shared<File>();  // Its thread may outlast the call.
};

struct Child {
  File process;
  File family;  // A job, since the git.exe on PATH only starts the real one.
};

// The child gets these three handles and no other. With our own output, it would keep the agent waiting.
Child start_child(const ProcessRequest& request, std::array<HANDLE, 3> streams) {
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> list(size);
  STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                       .dwFlags = STARTF_USESTDHANDLES,
                                       .hStdInput = streams[0],
                                       .hStdOutput = streams[1],
                                       .hStdError = streams[2]},
                       .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
  if (InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) == 0) return {};
  DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | CREATE_SUSPENDED;
  if (request.may_outlive_us) {
    flags |= DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
  } else if (GetConsoleCP() == 0) {
    flags |= CREATE_NO_WINDOW;  // Without a console to share, it would open one.
  }
  PROCESS_INFORMATION started{};
  const bool has_started =
      UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                sizeof streams, {}, {}) != 0 &&
      CreateProcessW(win32::native(request.arguments.front()).c_str(), command_line_of(request.arguments).data(),
                     nullptr, nullptr, TRUE, flags, block_of(request.environment).data(), nullptr, &start.StartupInfo,
                     &started) != 0;
  DeleteProcThreadAttributeList(start.lpAttributeList);
  if (!has_started) return {};
  Child child{win32::owning(started.hProcess),
              request.may_outlive_us ? File() : win32::owning(CreateJobObjectW({}, {}))};
  if (child.family) AssignProcessToJobObject(win32::handle_of(child.family), started.hProcess);
  ResumeThread(win32::handle_of(win32::owning(started.hThread)));
  return child;
}

void feed(std::shared_ptr<File> pipe, const ProcessRequest& request) {
  if (request.input.empty() && !request.reads_our_input) return;
  start_thread([pipe = std::move(pipe), bytes = request.input, goes_on = request.reads_our_input]() mutable {
    while (pipe->write(bytes) && goes_on) {
      bytes.clear();
      if (File::standard_input().read_onto(bytes).value_or(0) == 0) return;
    }
  });
}

class Drain {
 public:
  explicit Drain(std::shared_ptr<File> pipe)
      : done_(start_thread([pipe = std::move(pipe), bytes = bytes_] {
          while (bytes->size() <= k_process_output_limit && pipe->read_onto(*bytes).value_or(0) > 0) {
          }
        })) {}

  std::optional<std::string> until(const Deadline& deadline) {
    const bool has_ended =
        done_.wait_for(std::chrono::milliseconds(deadline.milliseconds_left())) == std::future_status::ready;
    return has_ended && bytes_->size() <= k_process_output_limit ? std::optional(std::move(*bytes_)) : std::nullopt;
  }

 private:
  std::shared_ptr<std::string> bytes_ = std::make_shared<std::string>();
  std::future<void> done_;
};

}  // namespace

std::optional<ProcessResult> run_process(const ProcessRequest& request, const Deadline& deadline) {
  ChildPipe input(true);
  ChildPipe output(false);
  ChildPipe errors(false);
  if (!input.theirs || !output.theirs || !errors.theirs) return std::nullopt;
  const Child child = start_child(
      request, {win32::handle_of(input.theirs), win32::handle_of(output.theirs), win32::handle_of(errors.theirs)});
  if (!child.process) return std::nullopt;
  // With our copies open, reading would never end.
  for (ChildPipe* pipe : {&input, &output, &errors}) pipe->theirs = File();
  feed(std::move(input.ours), request);
  Drain errors_drain(std::move(errors.ours));
  std::optional<std::string> printed = Drain(std::move(output.ours)).until(deadline);
  std::optional<std::string> complaints = printed ? errors_drain.until(deadline) : std::nullopt;

  HANDLE process = win32::handle_of(child.process);
  const auto exits_in_time = [&] {
    return WaitForSingleObject(process, static_cast<DWORD>(deadline.milliseconds_left())) == WAIT_OBJECT_0;
  };
  DWORD code = 0;
  if (!request.may_outlive_us && (!complaints || !exits_in_time() || GetExitCodeProcess(process, &code) == 0)) {
    if (child.family) TerminateJobObject(win32::handle_of(child.family), 1);
    TerminateProcess(process, 1);
    return std::nullopt;
  }
  if (!complaints) return std::nullopt;
  return ProcessResult{static_cast<int>(code), std::move(*printed), std::move(*complaints)};
}

}  // namespace riskgate
