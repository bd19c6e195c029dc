#pragma once

// Which table each file of a searched game fills. Nobody has named these files, so one is ours only on good evidence.

#include "app/exchange/files/read_options.h"

#include <functional>
#include <string>
#include <vector>

namespace hs::app {

/// A table's file or a sheet that is new to the project.
struct FoundTable {
    /// The file's or the sheet's name.
    std::string stem;
    /// The folders above it, and for a sheet its workbook, from the root down.
    std::vector<std::string> above;
    /// May throw db::Error.
    std::function<db::TableReader()> open;
};

struct TablePick {
    /// Null for a plain table.
    const TableSchema* schema = nullptr;
    /// The schema's name, or one that no other table has.
    std::string name{};
};

/// A pick for each of `found`. A game is in our shape if it has spawn rules in one of our tables; otherwise only a
/// faultless Monster file is ours. `said` holds for all the files.
std::vector<TablePick> pickTables(const std::vector<FoundTable>& found, const db::ProjectState& known,
                                  const SourceOptions& said = {});

} // namespace hs::app
