#pragma once

#include "app/workbench/document/document.h"
#include "app/workbench/views/formula_field.h"
#include "db/views/view.h"

#include <QScrollArea>

#include <map>
#include <utility>
#include <vector>

namespace hs::db {
struct ViewResult;
}

namespace hs::ui {

/// One view as a form: what it reads, and then a field for each column of the table that it fills. Under a field are
/// the values that it gives and its help, or its error.
class ViewForm : public QScrollArea {
    Q_OBJECT

public:
    explicit ViewForm(Document& document);

    void showView(const db::ViewResult& result);

signals:
    /// It needs showView() again, as it keeps no result of its own.
    void refreshWanted();

private:
    struct Line {
        /// Of View, or of the table that the view fills.
        const Column* column = nullptr;
        QLabel* name = nullptr;
        FormulaField* field = nullptr;
        QLabel* remark = nullptr;
    };
    /// By the column of their field. Null stands for the view as a whole.
    using Faults = std::map<const Column*, const Problem*>;

    Line addLine(QGridLayout& grid, const Column& column, const FormulaField::FillMenu& fillMenu);
    void addDefinition(QGridLayout& grid);
    void rebuildColumns();
    Faults faultsOf(const db::ViewResult& result) const;
    QString valuesOf(const db::ViewResult& result, const Column& column) const;
    void change(const db::View& view);

    Document& document_;
    db::View view_;
    /// The table that the column lines are for.
    const TableSchema* schema_ = nullptr;
    QComboBox* target_;
    QLabel* outcome_;
    QWidget* columns_;
    QCheckBox* showsAll_;
    std::vector<std::pair<Line, std::string db::View::*>> definition_;
    std::vector<Line> lines_;
};

} // namespace hs::ui
