#pragma once

#include "app/exchange/link/survey.h"

#include <QString>

#include <string>

namespace hs::app {

/// The part of a push that writes tables into their workbooks.
class SheetPusher {
public:
    /// `survey` and `result` must outlive it.
    SheetPusher(QString folder, const Survey& survey, SyncResult& result);

    /// `files` are the table's, with its sheet as a CSV file. Throws db::Error if the workbook must wait.
    void push(const std::string& table, const db::Files& files);
    /// Whether the sheet would be left without some of the table's keys and references. Throws db::Error.
    bool wouldHoldNames(const std::string& table, const db::Files& files) const;
    /// Adds a remark for each workbook that was left out, and for results that are out of date.
    void remark();

private:
    QString folder_;
    const Survey& survey_;
    SyncResult& result_;
    /// With what has been written so far.
    FolderWorkbooks workbooks_;
};

} // namespace hs::app
