#pragma once

#include "app/exchange/import/import_sources.h"
#include "app/exchange/import/imported_tables.h"

#include <utility>

namespace hs::app {

/// Reads the files of one import one after the other, and decides which table, and which of its files, each one is.
class TableImport {
public:
    /// All must outlive it.
    TableImport(ImportedTables& tables, FileMemory& memory, const ImportOptions& options)
        : tables_(tables), state_(tables.state()), memory_(memory), options_(options) {}

    /// `place` is as FileMemory has it. Throws db::Error.
    ImportedFile add(const QString& place, const ImportSource& source, const SourceOptions& said);
    /// The table of one file that an earlier import of this one went into.
    std::optional<db::Table> earlierImportOf(const QString& place, const std::string& fileName) const;

private:
    /// One file or sheet on its way in.
    struct Arrival {
        const QString& place;
        const ImportSource& source;
        const SourceOptions& said;
        std::optional<db::SeenFile> seen;
        std::optional<db::Table> earlier;
        db::SeenFile file;

        bool isExportedSheet() const { return seen && seen->isSheet && seen->table.empty(); }
    };

    const TableSchema* chooseSchema(const db::TableReader& reader, const Arrival& arrival);
    db::Table read(const db::TableReader& reader, const Arrival& arrival, const TableSchema* schema,
                   std::vector<Problem>& problems) const;
    std::optional<std::string> rivalOf(const db::Table& table) const;
    void leaveEarlierTable(const Arrival& arrival, db::Table& table);
    void place(const Arrival& arrival, db::Table table);
    void update(const Arrival& arrival, const db::Table& ours, FileReading reading);
    void guardOtherFile(const Arrival& arrival, const db::Table& ours, const db::Table& result);
    void note(const Arrival& arrival, const db::Table& file, bool isSource);

    ImportedTables& tables_;
    const db::ProjectState& state_;
    FileMemory& memory_;
    const ImportOptions& options_;
    /// The tables as they were read in this import, with their labels.
    std::vector<std::pair<std::string, db::Table>> arrived_;
};

} // namespace hs::app
