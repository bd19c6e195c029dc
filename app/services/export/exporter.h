#pragma once

#include "core/data/problem.h"
#include "db/model/change_set.h"

#include <QString>

namespace hs::app {

enum class ExportFormat {
    /// The game's files, as they came in.
    Csv,
    /// One workbook with every table, preview-only data too.
    Xlsx,
    /// A file for every table, preview-only data too.
    Json,
    /// The CSV files, and C# that loads them.
    Unity,
    /// No tables: the maps, laid out for Tiled, and the pictures and sounds.
    Assets
};

struct ExportResult {
    std::vector<std::string> files;
    /// The tables and columns that have data but stayed out, as `Monster` or `StageMonster.Hp`.
    std::vector<std::string> previewOnly;
    std::vector<Problem> problems;
};

/// Each file is replaced atomically. If any table cannot be encoded, none is written.
/// Throws db::Error when the folder or a file cannot be written.
ExportResult exportTables(const db::ProjectState& state, const QString& folder, ExportFormat format);

/// Makes UTF-8 of each table whose encoding cannot hold its text.
db::ChangeSet convertUnencodableTables(const db::ProjectState& state);

/// The imported files in `folder` that are neither as they came in nor as an export would write them now, with the
/// hash of each.
std::map<std::string, std::string> filesThatDiffer(const db::ProjectState& state, const QString& folder);

/// Whether any imported table would export differently from how it came in.
bool hasEditedImports(const db::ProjectState& state);

} // namespace hs::app
