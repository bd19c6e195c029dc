#pragma once

// The table reference, made from the columns' declarations.

#include "app/present/table_json.h"

namespace hs::app {

/// The page docs/tables.md.
std::string tableReferenceMarkdown();
Json tableReferenceJson();

} // namespace hs::app
