#include "app/exchange/import/table_import.h"

#include "app/exchange/files/designer_columns.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/edit/structure_edits.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/merge/next_version.h"
#include "db/split/table_files.h"

#include <QDateTime>

#include <algorithm>
#include <memory>

namespace hs::app {
namespace {

/// How many filled cells of `before` have another value in `after`.
std::size_t changedValues(const db::Table& before, const db::Table& after) {
    const std::vector<db::Difference> differences = db::diffTables(before, after);
    return static_cast<std::size_t>(std::ranges::count_if(
        differences, [](const db::Difference& d) { return d.what == "cell" && !d.from.empty(); }));
}

/// The first row of `before` that `after` lacks.
std::optional<std::string> removedRow(const db::Table& before, const db::Table& after) {
    const auto gone = std::ranges::find_if(before.rows(), [&](const db::Row& row) { return !after.findRow(row.id); });
    return gone != before.rows().end() ? std::optional(before.keyOf(*gone)) : std::nullopt;
}

/// Whether most of the filled cells beside the keys differ, as between two languages' texts.
bool differsInMostCells(const db::Table& before, const db::Table& after) {
    std::size_t filled = 0;
    for (const db::Row& row : before.rows()) {
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            filled += !before.isKeyColumn(c) && before.columns()[c].field && !row.cells[c].empty() ? 1 : 0;
        }
    }
    return before.rowCount() > 1 && 2 * changedValues(before, after) > filled;
}

/// `wanted`, or if another table's file has that name, one that begins with `prefix`.
std::string freeFileName(const db::ProjectState& state, const std::string& table, const std::string& wanted,
                         const std::string& prefix) {
    const db::ProjectState files = db::withTablePerFile(state);
    std::string name = wanted;
    const auto isTaken = [&](const auto& other) {
        return other.first != table && other.second.layout().isImported() &&
               isSameFileName(other.second.layout().fileName, name);
    };
    for (int repeat = 1; std::ranges::any_of(files.tables(), isTaken); ++repeat) {
        name = prefix;
        name.append(repeat > 1 ? std::to_string(repeat) : "").append("_").append(wanted);
    }
    return name;
}

} // namespace

std::optional<db::Table> TableImport::earlierImportOf(const QString& place, const std::string& fileName) const {
    const std::optional<db::SeenFile> seen = memory_.at(place);
    std::optional<db::Table> sameName;
    for (const auto& entry : state_.tables()) {
        const bool hasFiles = entry.second.isInUse() && !entry.second.layout().fromSources;
        for (db::Table& file : hasFiles ? db::splitByFile(entry.second) : std::vector<db::Table>()) {
            if (seen && seen->table == file.name()) {
                return std::move(file);
            }
            if (file.layout().isImported() && isSameFileName(file.layout().fileName, fileName)) {
                sameName = std::move(file);
            }
        }
    }
    return sameName;
}

const TableSchema* TableImport::chooseSchema(const db::TableReader& reader, const Arrival& arrival) {
    const SourceOptions& said = arrival.said;
    if (said.plain || !said.table.empty()) {
        return said.plain ? nullptr : builtInSchemas().find(said.table);
    }
    if (arrival.earlier && (arrival.earlier->schema() != nullptr || (said.columnMap.empty() && said.fills.empty()))) {
        return arrival.earlier->schema();
    }
    const TableSchema* named = builtInSchemas().find(arrival.source.stem);
    const db::ReadOptions options =
        readOptionsFor(named != nullptr ? &state_.table(named->id) : nullptr, arrival.source.isSheet(), false, said);
    const TableSchema* schema = schemaOfFile(reader, arrival.source.stem, options);
    if (named != nullptr && schema == nullptr) {
        tables_.warn("kept-plain", arrival.source.label, whyKeptPlain(reader, *named, options));
    }
    return schema;
}

db::Table TableImport::read(const db::TableReader& reader, const Arrival& arrival, const TableSchema* schema,
                            std::vector<Problem>& problems) const {
    const std::optional<db::Table>& earlier = arrival.earlier;
    const std::string& said = arrival.said.table;
    const std::string name = schema != nullptr ? schema->name
                             : said.empty() && earlier && earlier->schema() == nullptr
                                 ? earlier->name()
                                 : plainTableName(state_, said.empty() ? arrival.source.stem : said);
    const bool isOwnFile = earlier && db::wholeTableName(earlier->name()) == name;
    const db::Table* old = isOwnFile ? &*earlier : state_.findTable(name);
    db::ReadOptions options = readOptionsFor(
        old, arrival.source.isSheet(),
        isOwnFile && (arrival.seen || memory_.knows(old->layout().fileName, arrival.file.hash)), arrival.said);
    const bool takesValuesOnly =
        old != nullptr && old->isInUse() &&
        (arrival.source.isSheet() ? !old->layout().fromWorkbook : !isOwnFile && memory_.isLinked(*old));
    if (schema != nullptr && !takesValuesOnly) {
        fillNeutralValues(options, *schema, isOwnFile ? old : nullptr);
    }
    if (schema != nullptr && !isOwnFile && !arrival.seen) {
        for (const std::string& header : keepUnlikeColumns(reader, *schema, options)) {
            problems.push_back(db::warningIn(
                arrival.source.fileName, "kept-own-column",
                FileText::tr(
                    "The column %1 holds other things than ours of that name, so it is kept as your own, which "
                    "the preview ignores. To play with it, map it (--map %2=%2).")
                    .arg(inQuotes(header), header)));
            problems.back().table = name;
        }
    }
    db::Table table = reader.read(name, schema, options, problems);
    table.editLayout().fromWorkbook = arrival.source.isSheet();
    return table;
}

/// A file of this import that the table cannot stand beside.
std::optional<std::string> TableImport::rivalOf(const db::Table& table) const {
    for (const auto& [label, other] : arrived_) {
        if (lowercase(other.name()) == lowercase(table.name()) &&
            (table.schema() == nullptr || db::sharesMostKeys(other, table))) {
            return label;
        }
    }
    return std::nullopt;
}

ImportedFile TableImport::add(const QString& place, const ImportSource& source, const SourceOptions& said) {
    db::refuseMergeMarkers(source.label, source.bytes);
    const Arrival arrival{place,
                          source,
                          said,
                          memory_.at(place),
                          earlierImportOf(place, source.fileName),
                          seenAs(source.bytes, "", source.isSheet())};
    const db::TableReader reader = source.sheet ? db::openSheet(source.fileName, source.bytes, *source.sheet)
                                   : said.encoding.empty() && arrival.earlier
                                       ? db::openTableLike(*arrival.earlier, source.fileName, source.bytes)
                                       : db::openTable(source.fileName, source.bytes, said.encoding);
    const TableSchema* schema = chooseSchema(reader, arrival);
    std::vector<Problem> problems;
    db::Table table = read(reader, arrival, schema, problems);
    if (schema != nullptr && !arrival.earlier && said.table.empty() && builtInSchemas().find(source.stem) == nullptr &&
        rivalOf(table)) {
        tables_.warn(
            "kept-plain", source.label,
            FileText::tr("It looks like the %1 table, and has rows that another file has too, so it is kept as a plain "
                         "table. To play with it instead, import it alone as that table (--table %1).")
                .arg(schema->name));
        problems.clear();
        table = read(reader, arrival, nullptr, problems);
    }
    const bool hasItsPlace =
        arrival.seen && arrival.earlier && schema != nullptr && arrival.earlier->schema() == schema;
    if (const std::optional<std::string> rival = hasItsPlace ? std::nullopt : rivalOf(table)) {
        throw db::Error(source.label, FileText::tr("It would replace the table %1, as %2 does. Import one of them, or "
                                                   "give this one another name (--table).")
                                          .arg(table.name(), *rival));
    }
    tables_.report(problems);
    const auto asRead = std::make_shared<const db::Table>(table);
    leaveEarlierTable(arrival, table);
    this->place(arrival, std::move(table));
    arrived_.emplace_back(QFileInfo(place).dir().dirName().toStdString() + '/' + source.label, *asRead);
    return {source.label,
            asRead->name(),
            asRead->schema() == nullptr,
            asRead->rowCount(),
            db::textLayoutOf(*asRead).encoding,
            asRead,
            source.isSheet(),
            true};
}

/// For a file that is now read as another table than before, or that only has the name of another table's file.
void TableImport::leaveEarlierTable(const Arrival& arrival, db::Table& table) {
    if (!arrival.earlier || db::wholeTableName(arrival.earlier->name()) == table.name()) {
        return;
    }
    const db::Table& earlier = *arrival.earlier;
    // A file that was kept plain for want of a header's meaning leaves nothing behind that it does not hold itself.
    const std::optional<db::Table> asRead = arrival.seen ? readLike(earlier, *arrival.seen) : std::nullopt;
    const bool wasAwaitingItsTable = earlier.schema() == nullptr && table.schema() != nullptr && asRead &&
                                     earlier.name() == plainTableName(state_, arrival.source.stem) &&
                                     holdsTheSame(*asRead, earlier);
    if (arrival.seen && (wasAwaitingItsTable || options_.replace)) {
        if (!wasAwaitingItsTable) {
            tables_.wouldLose("file-in-two-tables", arrival.source.label, {});
        }
        tables_.remove(earlier);
        return;
    }
    db::Layout& layout = table.editLayout();
    layout.fileName =
        freeFileName(state_, table.name(), arrival.seen ? table.name() + ".csv" : layout.fileName, table.name());
    layout.sourceHash = arrival.seen ? "" : layout.sourceHash;
    if (arrival.seen) {
        tables_.warn("file-in-two-tables", arrival.source.label,
                     FileText::tr("The table %1 stays, and is still the one that is written to this file. %2 is a copy "
                                  "of it. To move the file to %2, replace what the project has (--force).")
                         .arg(db::wholeTableName(earlier.name()), table.name()));
    }
}

/// Decides which of the table's files the new one is a version of, if any.
void TableImport::place(const Arrival& arrival, db::Table table) {
    const db::Table* found = state_.findTable(table.name());
    if (found == nullptr || !found->isInUse()) {
        const db::Table file = found != nullptr ? db::asNextVersion(*found, table) : table;
        tables_.put(arrival.source.label, file, false);
        note(arrival, file, true);
        return;
    }
    const db::Table whole = *found;
    const std::vector<db::Table> files = db::splitByFile(whole);
    const bool isOwnFile = arrival.earlier && db::wholeTableName(arrival.earlier->name()) == whole.name();
    const auto alike = std::ranges::find_if(files, [&](const db::Table& file) {
        // Files that come together stand side by side, even with a key in common.
        const auto* labels = entryOf(tables_.labels(), whole.name());
        return (labels == nullptr || !labels->contains(file.layout().fileName)) &&
               db::sharedKey(file, table).has_value();
    });
    const db::Table& file = isOwnFile && (arrival.seen || alike == files.end()) ? *arrival.earlier
                            : alike != files.end()                              ? *alike
                                                                                : files.front();

    // A workbook stands for the whole table, and the game goes on reading a linked file whatever its rows came in.

    const bool takesValuesOnly =
        arrival.source.isSheet()
            ? !file.layout().fromWorkbook || arrival.isExportedSheet()
            : memory_.isLinked(file) && !isSameFileName(file.layout().fileName, table.layout().fileName);
    const bool hasOtherRows = alike == files.end() && whole.layout().isImported() && !whole.rows().empty() &&
                              whole.schema() != nullptr &&
                              !(isOwnFile && (arrival.seen || options_.replace || table.rows().empty()));
    if (!hasOtherRows) {
        update(arrival, takesValuesOnly && arrival.source.isSheet() ? whole : file, {table, takesValuesOnly});
        return;
    }
    if (takesValuesOnly || memory_.isLinked(file)) {
        const TableUpdate added = updateTable(whole, FileReading{table, true}, {whole.rebuilt(whole.header(), {})}, {});
        tables_.put(arrival.source.label, added.table, true);
        note(arrival, whole, false);
        return;
    }
    const std::string folder = QFileInfo(arrival.place).dir().dirName().toStdString();
    table.editLayout().fileName = freeFileName(state_, "", table.layout().fileName, folder);
    table = table.renamed(db::furtherFileName(*whole.schema(), table.layout().fileName));
    tables_.put(arrival.source.label, table, true);
    note(arrival, table, true);
}

void TableImport::update(const Arrival& arrival, const db::Table& ours, FileReading reading) {
    const std::string& label = arrival.source.label;
    // An export lacks the designer-only columns, and must not take them out of the file that they came in.
    // One that was seen before is merged against its last version, which lacked them too.
    const auto isLeftOut = [&](const std::string& column) {
        return !reading.table.columnNamed(column) && !db::isOwnedHere(ours, ours.columnNamed(column).value()) &&
               (!arrival.seen || (options_.replace && !contains(fieldsIn(ours, *arrival.seen), column)));
    };
    reading.givesValuesOnly = reading.givesValuesOnly || std::ranges::any_of(designerFieldsOf(ours), isLeftOut);
    // A file that had to be given another name keeps that. One that is now found from further up gets its path.
    const bool isFromAbove = reading.table.layout().fileName.ends_with('/' + ours.layout().fileName);
    const bool isLinkedSheet = db::isSheetPath(ours.layout().fileName) && memory_.isLinked(ours);
    if (isLinkedSheet ||
        (arrival.seen && arrival.seen->table == ours.name() && (!isFromAbove || memory_.isLinked(ours)))) {
        reading.table.editLayout().fileName = ours.layout().fileName;
    }
    if (const auto before =
            arrival.seen && !options_.replace && !arrival.source.isSheet() && arrival.seen->hash != arrival.file.hash
                ? readLike(reading.table, *arrival.seen)
                : std::nullopt) {
        db::refuseIfCutShort(label, reading.table, arrival.source.bytes, *before, *arrival.seen->bytes);
    }
    const TableUpdate result = updateTable(
        ours, reading, ancestryOf(arrival.file, reading, arrival.seen, ours, memory_), {.all = options_.prefer});

    const std::string& hash = arrival.file.hash;
    if (arrival.seen && contains(arrival.seen->earlier, hash) && !db::diffTables(ours, result.table).empty()) {
        tables_.wouldLose(
            "older-file", label,
            FileText::tr("The file is as it was before your edits were exported over it, so it would undo them. If "
                         "that is meant, import it in place of what the project has (--force)."));
    } else if (!arrival.seen && ours.layout().isImported()) {
        guardOtherFile(arrival, ours, result.table);
    }
    // A version that is known to be an older one does not become what the table was read from.
    const bool isOld = !options_.replace && result.keepsEdits && memory_.knows(ours.layout().fileName, hash) &&
                       (!arrival.seen || arrival.seen->hash == hash);
    note(arrival, tables_.take(label, result, [&] { return reading(ours); }), !reading.givesValuesOnly && !isOld);
}

/// For a file that was never seen, and that would turn `ours` into `result` while the file of `ours` is still there.
void TableImport::guardOtherFile(const Arrival& arrival, const db::Table& ours, const db::Table& result) {
    const db::SeenFile* last = memory_.lastRead(ours.layout().fileName);
    const QDateTime saved =
        QFileInfo(arrival.source.isSheet() ? arrival.place.left(arrival.place.lastIndexOf(" [")) : arrival.place)
            .lastModified();
    bool isThere = false;
    bool isNewer = false;
    for (const auto& [place, file] : memory_.placesOf(ours)) {
        isThere = isThere || QFileInfo::exists(place);
        isNewer = isNewer || (last != nullptr && file.hash == last->hash && QFileInfo(place).lastModified() > saved);
    }
    const std::string& label = arrival.source.label;
    if (const std::optional<std::string> removed = isThere ? removedRow(ours, result) : std::nullopt) {
        tables_.wouldLose("rows-of-another-file", label,
                          FileText::tr("It would remove rows that came from %1, such as %2. Import it as a table of "
                                       "its own (--table NAME), or in place of what the project has (--force).")
                              .arg(ours.layout().fileName, inQuotes(*removed)));
    } else if (isThere && differsInMostCells(ours, result)) {
        tables_.wouldLose(
            "rows-of-another-file", label,
            FileText::tr("It would replace most of the values that came from another file, %1. Import it as a table of "
                         "its own (--table NAME), or in place of what the project has (--force).")
                .arg(ours.layout().fileName));
    } else if (isNewer && !options_.prefer && changedValues(ours, result) > 0) {
        tables_.wouldLose(
            "older-file", label,
            FileText::tr("It is older than the %1 that the project has read, and would change values that came from "
                         "that. If that is meant, import it in place of what the project has (--force).")
                .arg(ours.layout().fileName));
    }
}

void TableImport::note(const Arrival& arrival, const db::Table& file, bool isSource) {
    const std::string whole = db::wholeTableName(file.name());
    if (!file.layout().isImported() && arrival.earlier && db::wholeTableName(arrival.earlier->name()) != whole) {
        return; // A copy: the file stays another table's.
    }

    db::SeenFile seen = arrival.file;
    seen.table = arrival.isExportedSheet() ? "" : file.name();
    memory_.noteRead(arrival.place, seen);
    memory_.noteVersion(file.layout().fileName, seen, isSource);
}

} // namespace hs::app
