#pragma once

#include "app/exchange/import/importer.h"
#include "app/workbench/common/qt_fwd.h"

#include <QWidget>

namespace hs::ui {

/// How one file or sheet is read: its table, encoding, header line and columns, each of which can be corrected.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    SourceForm();

    /// `file` is what came of reading it with `options`.
    void setSource(const app::ImportedFile& file, const app::SourceOptions& options);

signals:
    void corrected(const hs::app::SourceOptions& options);

private:
    void addHeaderRow(const db::Table& table, std::size_t column);
    void addMissingKeyRow(const db::TableColumn& column);
    void chooseTable();

    app::SourceOptions options_;
    QComboBox* table_;
    QComboBox* encoding_;
    QSpinBox* headerLine_;
    QTableWidget* columns_;
};

} // namespace hs::ui
