#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"

#include <QLineEdit>

namespace hs::ui {

/// A line for cell addresses, separated by semicolons, which completes them from the project's number cells.
class CellField : public QLineEdit {
    Q_OBJECT

public:
    CellField(Document& document, const QString& name, const QString& example);

    std::vector<std::string> entries() const;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    Document& document_;
    QStringListModel* addresses_;
};

} // namespace hs::ui
