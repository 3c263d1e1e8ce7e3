// Where other programs' own settings aim them. Their files are read, and none of them is run. Only names and addresses
// leave this code, never a credential.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/workspace.h"

namespace riskgate {

struct CurrentSetting {
  std::string name;     // Of a context, profile, project or workspace.
  std::string address;  // Of its server, where the settings have one.
  std::string file;     // That told.
  std::string space;    // The namespace of a Kubernetes context.
};

// With no name, the current one. Nothing when there is no such thing. Of several files, the first that tells counts.
std::optional<CurrentSetting> kube_context(const Workspace& workspace, const std::vector<std::string>& files,
                                           std::string name);
std::optional<CurrentSetting> docker_context(const Workspace& workspace, const std::string& folder, std::string name);
std::optional<CurrentSetting> aws_profile(const Workspace& workspace, const std::string& file, const std::string& name);
std::optional<CurrentSetting> gcloud_project(const Workspace& workspace, const std::string& folder,
                                             std::string configuration);
std::optional<CurrentSetting> azure_subscription(const Workspace& workspace, const std::string& folder);
std::optional<CurrentSetting> terraform_workspace(const Workspace& workspace, const std::string& data_folder);

// A key at the top of a TOML or JSON file. Empty when there is none.
std::string top_setting(const Workspace& workspace, const std::string& file, std::string_view key);

// NAME=VALUE lines, as dotenv and its kin read them. These do hold credentials.
using EnvValues = std::map<std::string, std::string, std::less<>>;
EnvValues parse_env_file(std::string_view text);

}  // namespace riskgate
