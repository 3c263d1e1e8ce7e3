// Who may open a file. Of all that an access list can say, riskgate tells two kinds apart: one that comes from the
// folder, and one of the file's own, which counts as private.
#include "base/os/windows/win32.h"

#include <aclapi.h>
#include <sddl.h>

#include "base/error.h"

namespace riskgate::win32 {
namespace {

LocalMemory private_descriptor() {
  HANDLE opened = nullptr;
  OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
  const File token = owning(opened);
  alignas(TOKEN_USER) char user[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
  DWORD size = 0;
  wchar_t* id = nullptr;
  if (GetTokenInformation(opened, TokenUser, user, sizeof user, &size) == 0 ||
      ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user)->User.Sid, &id) == 0) {
    fail_system("cannot identify", "this user");
  }
  const LocalMemory owned_id(id);
  // Nothing from above (P), and all access (FA) for the user and the system, here and below (OICI).
  const std::wstring rules = L"D:P(A;OICI;FA;;;" + std::wstring(id) + L")(A;OICI;FA;;;SY)";
  void* descriptor = nullptr;
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1, &descriptor, nullptr) == 0) {
    fail_system("cannot make files private to", "this user");
  }
  return LocalMemory(descriptor);
}

LocalMemory descriptor_of(const File& file) {
  void* descriptor = nullptr;
  GetSecurityInfo(handle_of(file), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, {}, {}, {}, {}, &descriptor);
  return LocalMemory(descriptor);
}

bool is_protected(void* descriptor) {
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  DWORD revision = 0;
  return GetSecurityDescriptorControl(descriptor, &control, &revision) != 0 && (control & SE_DACL_PROTECTED) != 0;
}

bool apply_list(const File& file, ACL* list, bool inherits) {
  const DWORD parts = DACL_SECURITY_INFORMATION |
                      (inherits ? UNPROTECTED_DACL_SECURITY_INFORMATION : PROTECTED_DACL_SECURITY_INFORMATION);
  const DWORD result = SetSecurityInfo(handle_of(file), SE_FILE_OBJECT, parts, nullptr, nullptr, list, nullptr);
  SetLastError(result);
  return result == ERROR_SUCCESS;
}

bool apply_descriptor(const File& file, void* descriptor) {
  BOOL is_present = FALSE;
  BOOL is_default = FALSE;
  ACL* list = nullptr;
  return GetSecurityDescriptorDacl(descriptor, &is_present, &list, &is_default) != 0 &&
         apply_list(file, list, !is_protected(descriptor));
}

}  // namespace

SECURITY_ATTRIBUTES* private_attributes() {
  static const LocalMemory descriptor = private_descriptor();
  static SECURITY_ATTRIBUTES attributes{sizeof attributes, descriptor.get(), FALSE};
  return &attributes;
}

bool inherits_access(const File& file) {
  const LocalMemory descriptor = descriptor_of(file);
  return !descriptor || !is_protected(descriptor.get());
}

bool set_access(const File& file, ReadableBy readers) {
  if (readers == ReadableBy::owner) return apply_descriptor(file, private_attributes()->lpSecurityDescriptor);
  ACL none{};
  return inherits_access(file) || (InitializeAcl(&none, sizeof none, ACL_REVISION) != 0 && apply_list(file, &none, true));
}

bool copy_access(const File& from, const File& to) {
  const LocalMemory descriptor = descriptor_of(from);
  return descriptor && apply_descriptor(to, descriptor.get());
}

}  // namespace riskgate::win32
