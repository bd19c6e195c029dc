#pragma once

#include "core/checks/compiled.h"
#include "core/checks/unread_cells.h"
#include "core/schema/table_schema.h"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace hs {

/// The first key cell of every row, and its whole key if that is unique; bad rows included, in canonical spelling.
using DeclaredKeys = std::shared_ptr<const std::set<std::string>>;

/// What the Compiler gives. It refers to no table and nothing in it changes, so another thread may read it.
struct Compilation {
    GameDataPtr data;
    /// Every error, and the warnings that compiling came across.
    std::vector<Problem> problems;
    /// The project's valid rows alone, as they were read.
    GameDataPtr own;
    std::map<TableId, DeclaredKeys> keys;
    std::vector<UnreadCells> unread{};
};

/// The rest of the problems: the warnings that look across rows and tables. No GameData depends on them.
std::vector<Problem> findWarnings(const Compilation& compiled);

} // namespace hs
