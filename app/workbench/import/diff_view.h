#pragma once

#include "app/workbench/document/document.h"
#include "db/merge/diff.h"

#include <QTableWidget>

namespace hs::ui {

/// Differences, a line each: where, before and after.
class DiffView : public QTableWidget {
    Q_OBJECT

public:
    DiffView();

    void setDifferences(std::vector<db::Difference> differences);
    /// "Rows: 2 added, 1 changed, 0 removed".
    QString summary() const;
    /// One difference as a line of text, in the user's language.
    static QString lineOf(const db::Difference& difference);

signals:
    void picked(const hs::db::Difference& difference);

private:
    std::vector<db::Difference> differences_;
};

/// Opens a window with what has changed from a project, folder or CSV file to the open project. It follows further
/// edits. Throws db::Error.
void showComparison(Document& document, const QString& path, QWidget* parent);

} // namespace hs::ui
