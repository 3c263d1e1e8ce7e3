#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "base/secrets/shapes.h"

// The tokens that providers issue.
namespace riskgate::secrets {

inline constexpr CharSet k_alnum = CharSet::alnum_and("");
inline constexpr CharSet k_dotted = CharSet::alnum_and("_-.");
inline constexpr CharSet k_url_path = CharSet::alnum_and("_-/");
inline constexpr CharSet k_capitals = CharSet::of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");

struct Format {
  std::string_view prefix;
  const CharSet* body;
  std::size_t least;  // Characters after the prefix.
  std::string_view kind;
  bool certain = true;
};

// The first match counts, so a longer prefix comes before its own start.
inline constexpr auto k_formats = std::to_array<Format>({
    {"AKIA", &k_capitals, 16, "AWS access key"},
    {"ASIA", &k_capitals, 16, "AWS access key"},
    {"AIza", &k_word, 30, "Google API key"},
    {"AGE-SECRET-KEY-", &k_capitals, 40, "age key"},
    {"ATATT", &k_word, 40, "Atlassian token"},
    {"GOCSPX-", &k_word, 20, "Google client secret"},
    {"SG.", &k_dotted, 40, "SendGrid key"},
    {"dapi", &k_hex, 32, "Databricks token"},
    {"dckr_pat_", &k_word, 20, "Docker token"},
    {"dop_v1_", &k_hex, 40, "DigitalOcean token"},
    {"eyJ", &k_dotted, 40, "JSON web token", false},  // Mostly samples, expired, or meant to be public.
    {"ghp_", &k_alnum, 20, "GitHub token"},
    {"gho_", &k_alnum, 20, "GitHub token"},
    {"ghu_", &k_alnum, 20, "GitHub token"},
    {"ghs_", &k_alnum, 20, "GitHub token"},
    {"ghr_", &k_alnum, 20, "GitHub token"},
    {"github_pat_", &k_word, 20, "GitHub token"},
    {"glpat-", &k_word, 20, "GitLab token"},
    {"gsk_", &k_alnum, 30, "Groq key"},
    {"hf_", &k_alnum, 30, "Hugging Face token"},
    {"hvs.", &k_word, 24, "Vault token"},
    {"lin_api_", &k_alnum, 30, "Linear key"},
    {"npm_", &k_alnum, 30, "npm token"},
    {"ntn_", &k_alnum, 30, "Notion token"},
    {"pk_live_", &k_alnum, 10, "Stripe publishable key", false},
    {"pypi-", &k_word, 50, "PyPI token"},
    {"rk_live_", &k_alnum, 10, "Stripe key"},
    {"sa_live_", &k_alnum, 10, "API key"},
    {"sb_secret_", &k_word, 20, "Supabase key"},
    {"shpat_", &k_hex, 30, "Shopify token"},
    {"sk-ant-", &k_word, 16, "Anthropic key"},
    {"sk-", &k_word, 16, "API key"},
    {"sk_live_", &k_alnum, 10, "Stripe key"},
    {"sk_test_", &k_alnum, 10, "Stripe test key", false},
    {"whsec_", &k_alnum, 20, "webhook secret"},
    {"xai-", &k_alnum, 40, "xAI key"},
    {"xapp-", &k_word, 20, "Slack token"},
    {"xoxa-", &k_word, 10, "Slack token"},
    {"xoxb-", &k_word, 10, "Slack token"},
    {"xoxp-", &k_word, 10, "Slack token"},
    {"xoxr-", &k_word, 10, "Slack token"},
    {"xoxs-", &k_word, 10, "Slack token"},
    {"ya29.", &k_dotted, 30, "Google access token"},
});

// Here the prefix is a destination, which stays.
inline constexpr auto k_webhooks = std::to_array<Format>({
    {"hooks.slack.com/services/", &k_url_path, 30, "Slack webhook"},
    {"discord.com/api/webhooks/", &k_url_path, 40, "Discord webhook"},
});

}  // namespace riskgate::secrets
