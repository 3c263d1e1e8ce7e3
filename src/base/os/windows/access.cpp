// Who may open a file. Of all that an access list can say, riskgate tells two kinds apart: a private one, and one that
// comes from the folder.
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

// Null for none at all, which lets everyone in.
ACL* list_in(void* descriptor) {
  BOOL is_present = FALSE;
  BOOL is_default = FALSE;
  ACL* list = nullptr;
  return descriptor != nullptr && GetSecurityDescriptorDacl(descriptor, &is_present, &list, &is_default) != 0 ? list
                                                                                                              : nullptr;
}

bool opens_to_others(ACCESS_ALLOWED_ACE& entry) {
  const auto names = [&](WELL_KNOWN_SID_TYPE group) { return IsWellKnownSid(&entry.SidStart, group) != 0; };
  return (entry.Header.AceFlags & INHERITED_ACE) != 0 ||
         (entry.Header.AceType == ACCESS_ALLOWED_ACE_TYPE &&
          (names(WinWorldSid) || names(WinBuiltinUsersSid) || names(WinAuthenticatedUserSid)));
}

bool apply_list(const File& file, ACL* list, bool inherits) {
  const DWORD parts = DACL_SECURITY_INFORMATION |
                      (inherits ? UNPROTECTED_DACL_SECURITY_INFORMATION : PROTECTED_DACL_SECURITY_INFORMATION);
  const DWORD result = SetSecurityInfo(handle_of(file), SE_FILE_OBJECT, parts, nullptr, nullptr, list, nullptr);
  SetLastError(result);
  return result == ERROR_SUCCESS;
}

bool apply_descriptor(const File& file, void* descriptor) {
  return apply_list(file, list_in(descriptor), !is_protected(descriptor));
}

}  // namespace

SECURITY_ATTRIBUTES* private_attributes() {
  static const LocalMemory descriptor = private_descriptor();
  static SECURITY_ATTRIBUTES attributes{sizeof attributes, descriptor.get(), FALSE};
  return &attributes;
}

bool is_private(const File& file) {
  const LocalMemory descriptor = descriptor_of(file);
  ACL* list = list_in(descriptor.get());
  void* entry = nullptr;
  for (DWORD i = 0; list != nullptr && i < list->AceCount; ++i) {
    if (GetAce(list, i, &entry) == 0 || opens_to_others(*static_cast<ACCESS_ALLOWED_ACE*>(entry))) return false;
  }
  return list != nullptr;
}

bool set_access(const File& file, ReadableBy readers) {
  if (readers == ReadableBy::everyone) {
    ACL none{};
    if (is_private(file) && InitializeAcl(&none, sizeof none, ACL_REVISION) != 0) apply_list(file, &none, true);
    // A folder that hands nothing down would leave it open to nobody.
    if (!is_private(file)) return true;
  }
  return apply_descriptor(file, private_attributes()->lpSecurityDescriptor);
}

bool copy_access(const File& from, const File& to) {
  const LocalMemory descriptor = descriptor_of(from);
  return descriptor && apply_descriptor(to, descriptor.get());
}

}  // namespace riskgate::win32
