#if __has_include(<sys/xattr.h>)
#include <sys/xattr.h>
#else
// zig has macOS's library, but not this header of it.
#include <sys/types.h>
#define XATTR_NOFOLLOW 1
extern "C" {
ssize_t listxattr(const char* path, char* names, size_t size, int options);
ssize_t getxattr(const char* path, const char* name, void* value, size_t size, u_int32_t position, int options);
int fsetxattr(int file, const char* name, const void* value, size_t size, u_int32_t position, int options);
}
#endif

#include <cerrno>

#include "base/os/inode.h"
#include "base/text.h"

namespace riskgate {
namespace {

#ifdef __APPLE__
ssize_t list_attributes(const char* path, char* names, std::size_t size) {
  return listxattr(path, names, size, XATTR_NOFOLLOW);
}
ssize_t get_attribute(const char* path, const char* name, char* value, std::size_t size) {
  return getxattr(path, name, value, size, 0, XATTR_NOFOLLOW);
}
void set_attribute(const File& file, const ExtendedAttribute& attribute) {
  fsetxattr(file.handle(), attribute.name.c_str(), attribute.value.data(), attribute.value.size(), 0, 0);
}
void drop_inherited_access(const File& /*file*/) {}
#else
ssize_t list_attributes(const char* path, char* names, std::size_t size) { return llistxattr(path, names, size); }
ssize_t get_attribute(const char* path, const char* name, char* value, std::size_t size) {
  return lgetxattr(path, name, value, size);
}
void set_attribute(const File& file, const ExtendedAttribute& attribute) {
  fsetxattr(file.handle(), attribute.name.c_str(), attribute.value.data(), attribute.value.size(), 0);
}
void drop_inherited_access(const File& file) {
  for (const char* name : {"system.posix_acl_access", "system.posix_acl_default"}) fremovexattr(file.handle(), name);
}
#endif

// The system puts these on every file by itself.
bool is_label(std::string_view name) {
  return (name.starts_with("security.") && name != "security.capability") || name == "com.apple.provenance" ||
         name == "com.apple.macl";
}

// Asking for the size first would cost every file a second call. macOS cuts a resource fork short without a word.
template <typename Fill>
std::optional<std::string> bytes_from(Fill fill) {
  constexpr std::size_t k_largest = 64U << 20;
  for (std::size_t room = 1024; room <= k_largest; room *= 4) {
    std::string bytes(room, '\0');
    const ssize_t size = fill(bytes.data(), room);
    if (size < 0 && errno != ERANGE) break;
    if (size >= 0 && static_cast<std::size_t>(size) < room) return bytes.substr(0, static_cast<std::size_t>(size));
  }
  return std::nullopt;
}

}  // namespace

std::vector<ExtendedAttribute> attributes_of(Path path) {
  const std::string file = path.string();
  const std::string names = bytes_from([&](char* bytes, std::size_t size) {
                              return list_attributes(file.c_str(), bytes, size);
                            }).value_or("");
  std::vector<ExtendedAttribute> attributes;
  for (std::string_view rest = names; !rest.empty();) {
    const std::string name(take_until(rest, '\0'));
    if (is_label(name)) continue;
    const auto get = [&](char* bytes, std::size_t size) {
      return get_attribute(file.c_str(), name.c_str(), bytes, size);
    };
    if (std::optional<std::string> value = bytes_from(get)) attributes.push_back({name, std::move(*value)});
  }
  return attributes;
}

void set_attributes(const File& file, const std::vector<ExtendedAttribute>& attributes) {
  drop_inherited_access(file);
  for (const ExtendedAttribute& attribute : attributes) set_attribute(file, attribute);
}

}  // namespace riskgate
