#pragma once

#include <optional>
#include <string_view>

#include "analysis/core/context.h"
#include "analysis/programs/secrets/seen_text.h"
#include "syntax/filters/filter_scripts.h"

// The secrets among the fields that jq or yq picks from a document.
namespace riskgate {

// The query must outlive the filter.
LineFilter like_query(const ShownByQuery& query);

// Of any file: a field that has a secret's name, as in `.gitlab.token`, unless the disk shows that it holds none.
Stream named_secret_fields(Context& context, const Scope& scope, const Stream& source, const ShownByQuery& query,
                           std::string_view rule);

// JSON or YAML in which every value, or every value of a Kubernetes Secret, only stands where a secret will be.
bool is_document_of_placeholders(std::string_view text);

}  // namespace riskgate
