#pragma once

#include "app/exchange/export/exporter.h"
#include "app/exchange/files/file_memory.h"
#include "app/exchange/files/folder_workbooks.h"

#include <map>
#include <optional>
#include <string>
#include <utility>

namespace hs::app {

/// The sheet in the folder that one file's table came from and goes back into, if there is one. A table that is in the
/// folder as a CSV file too stays in that, and the generated C# needs CSV files.
std::optional<std::string> sheetInFolder(const db::Table& table, const ExportRequest& request,
                                         const FileMemory& memory);

/// The part of an export that writes tables back into their workbooks.
class WorkbookExport {
public:
    /// All must outlive it.
    WorkbookExport(const db::ProjectState& state, const ExportRequest& request, FileMemory& memory, ExportPlan& plan);

    /// Writes one file's table into the sheet that has this path. Gives the table as the sheet has taken it.
    db::Table add(const db::Table& table, const std::string& path);
    /// Adds the workbooks to the plan. Gives the changes with which the tables read as their sheets now do.
    db::ChangeSet finish();

private:
    void addWorkbook(const std::string& workbook);

    const db::ProjectState& state_;
    const ExportRequest& request_;
    FileMemory& memory_;
    ExportPlan& plan_;
    FolderWorkbooks workbooks_;
    /// By the sheet's path: its table's name, and what was written.
    std::map<std::string, std::pair<std::string, std::string>> written_;
};

} // namespace hs::app
