#include "app/exchange/export/workbook_export.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/read_options.h"
#include "app/exchange/files/sheet_files.h"
#include "app/exchange/import/table_update.h"
#include "db/formats/sheet_path.h"
#include "db/split/table_files.h"

#include <algorithm>
#include <set>
#include <vector>

namespace hs::app {
namespace {

QString placeIn(const QString& folder, const std::string& path) {
    return QDir(folder).absoluteFilePath(QString::fromStdString(path));
}

} // namespace

std::optional<std::string> sheetInFolder(const db::Table& table, const ExportRequest& request,
                                         const FileMemory& memory) {
    const std::string& own = table.layout().fileName;
    for (const std::string& whole :
         request.format == ExportFormat::Csv ? db::sheetsReadAs(memory.state(), table) : std::vector<std::string>()) {
        // The folder may be one on the way down to the workbook.
        for (qsizetype above = 0; above <= std::ranges::count(whole, '/'); ++above) {
            std::string path = QString::fromStdString(whole).section('/', above).toStdString();
            const QFileInfo workbook(placeIn(request.folder, db::fileHolding(path)));
            const std::optional<db::SeenFile> seen = memory.at(placeIn(request.folder, path));
            if (seen && (seen->table == table.name() || (seen->table.empty() && own == path)) && workbook.isFile() &&
                !workbook.dir().exists(QString::fromStdString(own).section('/', -1))) {
                return path;
            }
        }
    }
    return std::nullopt;
}

WorkbookExport::WorkbookExport(const db::ProjectState& state, const ExportRequest& request, FileMemory& memory,
                               ExportPlan& plan)
    : state_(state), request_(request), memory_(memory), plan_(plan), workbooks_(request.folder, state) {}

db::Table WorkbookExport::add(const db::Table& table, const std::string& path) {
    const QString workbook = placeIn(request_.folder, db::fileHolding(path));
    // Not from `workbooks_`, where another sheet's edits may have changed this one's results.
    const std::optional<std::string> there = FolderWorkbooks(request_.folder, state_).sheet(path);
    if (!there) {
        plan_.refuse(
            path, "refused",
            FileText::tr("The workbook no longer has this sheet. Bring it back, or import the workbook again."));
        return table;
    }
    if (request_.replace && memory_.at(placeIn(request_.folder, path)).value().hash != db::hashOf(*there) &&
        !plan_.toCopy.contains(workbook)) {
        plan_.toCopy += workbook;
    }
    try {
        const WrittenSheet written = workbooks_.write(path, *there, table);
        append(plan_.problems, written.heldBack);
        written_[path] = {table.name(), written.bytes};
    } catch (const db::Error& error) {
        plan_.problems.push_back(db::errorIn(path, "held-back", error.what()));
        written_[path] = {table.name(), *there};
    }
    return readLike(table, seenAs(written_[path].second, "", true)).value_or(table);
}

void WorkbookExport::addWorkbook(const std::string& workbook) {
    const QString place = placeIn(request_.folder, workbook);
    const std::string& bytes = workbooks_.bytes(workbook);
    if (bytes == db::readFile(place)) {
        return; // An engine would import it again.
    }
    if (!request_.replace && isOpenInSpreadsheet(place)) {
        plan_.refuse(
            workbook, "open-in-spreadsheet",
            FileText::tr("The file is open in a spreadsheet, which would save over the export. Close it first."));
    }
    plan_.names.push_back(workbook);
    plan_.files.push_back({place, bytes});
    plan_.record.append(workbooks_.changesOnSaving(workbook));
}

db::ChangeSet WorkbookExport::finish() {
    if (written_.empty()) {
        return {};
    }
    std::set<std::string> workbooks;
    for (const auto& entry : written_) {
        workbooks.insert(db::fileHolding(entry.first));
    }
    db::ProjectState perFile = db::withTablePerFile(state_);
    for (const std::string& workbook : workbooks) {
        addWorkbook(workbook);
        for (const SheetFile& file : sheetFilesOf(workbook, workbooks_.bytes(workbook), state_)) {
            const std::string path = db::SheetPath{workbook, file.sheet}.text();
            for (Problem fault : file.faults) {
                fault.file = path;
                if (!fault.isError()) {
                    plan_.problems.push_back(std::move(fault));
                }
            }
            const auto* written = entryOf(written_, path);
            if (written == nullptr) {
                continue;
            }
            const db::Table ours = perFile.tables().at(written->first);
            const db::SeenFile now = seenAs(file.bytes, ours.name(), true);
            memory_.noteWritten(placeIn(request_.folder, path), now);
            memory_.noteVersion(ours.layout().fileName, now, false);
            const auto typed =
                file.bytes != written->second ? readLike(ours, seenAs(written->second, "", true)) : std::nullopt;
            if (const std::optional<db::Table> shown = typed ? readLike(ours, now) : std::nullopt) {
                perFile.put(
                    updateTable(ours, FileReading{*shown}, {FileReading{*typed}(ours)}, {.all = db::Side::Ours}).table);
            }
        }
    }
    db::ChangeSet changes = db::changesBetween(state_, db::withFilesJoined(std::move(perFile), state_));
    changes.label = FileText::tr("Changes in %1").arg(joined({workbooks.begin(), workbooks.end()}));
    return changes;
}

} // namespace hs::app
