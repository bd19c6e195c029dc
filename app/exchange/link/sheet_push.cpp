#include "app/exchange/link/sheet_push.h"

#include "app/exchange/files/hold_back.h"
#include "db/base/files.h"
#include "db/formats/sheet_path.h"
#include "db/split/table_files.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace hs::app {

SheetPusher::SheetPusher(QString folder, const Survey& survey, SyncResult& result)
    : folder_(std::move(folder)), survey_(survey), result_(result), workbooks_(survey.workbooks) {}

void SheetPusher::push(const std::string& table, const db::Files& files) {
    const std::string path = db::dataPathOf(table, files);
    const std::string workbook = db::fileHolding(path);
    const std::string* before = entryOf(survey_.disk, path);
    if (const Problem* fault = workbooks_.faultOf(path)) {
        throw db::Error(fault->file, fault->message);
    }
    if (before == nullptr) {
        throw db::Error(path, FileText::tr("The file is missing from the folder. Bring it back, or link the folder "
                                           "again to write it anew."));
    }
    if (*before == files.at(path)) {
        survey_.setBase(result_.record, path, before, before);
        return;
    }
    FolderWorkbooks edited = workbooks_;
    WrittenSheet written{*before};
    try {
        written = edited.write(path, *before, db::readFolderTable(table, files).table);
    } catch (const db::Error& error) {
        result_.notices.push_back(noticeOf(LinkNotice::Kind::HeldBack, error, table));
    }
    for (const Problem& held : written.heldBack) {
        result_.notices.push_back(
            {LinkNotice::Kind::HeldBack, path, held.message, db::wholeTableName(table), {}, held.line});
    }
    if (edited.bytes(workbook) != workbooks_.bytes(workbook)) {
        const QString file = QDir(folder_).filePath(QString::fromStdString(workbook));
        if (isOpenInSpreadsheet(file)) {
            throw db::Error(
                workbook, FileText::tr("The file is open in a spreadsheet. Your edits are written when it is closed."));
        }
        if (db::readFile(file) != workbooks_.bytes(workbook)) {
            throw db::Error(workbook, FileText::tr("The file is being changed. It is merged first."));
        }
        putFolderFile(folder_, workbook, &edited.bytes(workbook));
        workbooks_ = std::move(edited);
        result_.record.append(workbooks_.changesOnSaving(workbook));
        if (!contains(result_.written, workbook)) {
            result_.written.push_back(workbook);
        }
    }
    survey_.setBase(result_.record, path, &written.bytes, &written.bytes);
}

bool SheetPusher::wouldHoldNames(const std::string& table, const db::Files& files) const {
    const std::string path = db::dataPathOf(table, files);
    if (!survey_.disk.contains(path) || workbooks_.faultOf(path) != nullptr) {
        return true;
    }
    const db::Table wanted = db::readFolderTable(table, files).table;
    db::Files taken = files;
    taken[path] = FolderWorkbooks(workbooks_).write(path, survey_.disk.at(path), wanted).bytes;
    return keysAndReferencesOf(db::readFolderTable(table, taken).table) != keysAndReferencesOf(wanted);
}

void SheetPusher::remark() {
    if (!result_.written.empty()) {
        db::Files again = survey_.disk;
        workbooks_.addSheets(again, survey_.found);
    }
    for (const Problem& fault : workbooks_.faults()) {
        const auto isStopped = [&](const auto& file) { return workbooks_.faultOf(file.first) == &fault; };
        if (!fault.isError() || std::ranges::none_of(survey_.base, isStopped)) {
            result_.notices.push_back({LinkNotice::Kind::Remark, fault.file, fault.message, {}, {}, fault.line});
        }
    }
}

} // namespace hs::app
