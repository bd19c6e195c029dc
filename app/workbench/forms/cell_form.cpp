#include "app/workbench/forms/cell_form.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/formulas/formula_completer.h"
#include "db/views/trace.h"

#include <QApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollBar>

#include <algorithm>

namespace hs::ui {

CellForm::CellForm(Document& document, bool showsHelp) : document_(document), showsHelp_(showsHelp) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&document, &Document::problemsChanged, this, &CellForm::showProblems);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            if (lines_[i].editor->isAncestorOf(now)) {
                emit fieldFocused(fields_[i].name, fields_[i].column);
            }
        }
    });
}

CellForm::Field CellForm::fieldOf(Document& document, const CellRef& cell, ViewedCells& viewed) {
    const db::Table& table = *document.table(cell.table);
    const db::Row& row = *document.row(cell);
    const std::size_t c = *cell.column;
    return {toQt(table.columns()[c].name),
            table.columns()[c].declared(),
            toQt(table.entryAt(row, c)),
            cell,
            [&document, cell](const QString& text) { document.setCell(cell, text); },
            [&document, cell](const QString& text) { document.tryCell(cell, text); },
            db::isPreviewOnly(document.state(), table, row.id, c),
            viewed.kindOf(document.state(), cell) == ViewedCells::Kind::WorkedOut,
            cell,
            namingIn(document, cell),
            toQt(table.describeEmpty(row, c)),
            !table.applies(row, c)};
}

void CellForm::setFields(std::vector<Field> fields) {
    const auto isSame = [](const Field& a, const Field& b) {
        return a.name == b.name && a.column == b.column && a.heading == b.heading;
    };
    const bool keepsEditors = std::equal(fields.begin(), fields.end(), fields_.begin(), fields_.end(), isSame);
    const bool staysOnRow =
        !fields.empty() && !fields_.empty() && fields.front().cell.row && fields.front().cell == fields_.front().cell;
    fields_ = std::move(fields);
    const int scrolled = verticalScrollBar()->value();
    if (!keepsEditors) {
        const Line* focused = findIf(lines_, [](const Line& line) { return line.editor->hasFocus(); });
        const QString name = focused != nullptr ? focused->editor->objectName() : QString();
        rebuild();
        if (CellEditor* same = editorOf(name)) {
            same->setFocus();
        }
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const Field& field = fields_[i];
        const Line& line = lines_[i];
        line.editor->setText(field.text);
        if (!field.placeholder.isEmpty()) {
            line.editor->line().setPlaceholderText(field.placeholder);
        }
        line.name->setText(field.isUnread      ? "<s>" + inColor(field.name, theme().warning) + "</s>"
                           : field.previewOnly ? inColor(field.name + " ◇", theme().previewOnly)
                           : field.isWorkedOut ? inColor(field.name, theme().dimText) + inColor(" ƒ", theme().good)
                                               : inColor(field.name, theme().text));
        line.name->setToolTip(tooltip((field.column != nullptr ? columnHelp(*field.column) : tr("Your own column.")) +
                                      (field.isUnread ? '\n' + tr("This row does not read it.") : QString()) +
                                      (field.previewOnly ? '\n' + tr("◇ Preview only: not exported.") : QString())));
    }
    showProblems();
    if (!keepsEditors && staysOnRow) { // A choice has brought other fields.
        widget()->resize(widget()->width(), std::max(widget()->height(), widget()->sizeHint().height()));
        verticalScrollBar()->setValue(scrolled);
    }
}

void CellForm::showProblems() {
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const CellRef& cell = fields_[i].problemPlace;
        const db::Table* table = document_.row(cell) != nullptr ? document_.table(cell.table) : nullptr;
        const Problem* problem =
            table != nullptr && cell.column && *cell.column < table->columns().size()
                ? document_.analysis().problemAt(cell.table, *cell.row, table->columns()[*cell.column].name)
                : nullptr;
        lines_[i].problem->setVisible(problem != nullptr);
        if (problem != nullptr) {
            lines_[i].problem->setText(
                inColor(toQt(problem->message), problem->isError() ? theme().error : theme().warning));
        }
    }
}

void CellForm::rebuild() {
    for (const Line& line : lines_) {
        line.editor->disconnect(this);
    }
    lines_.clear();
    if (isAncestorOf(window()->focusWidget())) {
        setFocus(); // Or the keyboard would fall to a field of some other form.
    }
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // One of its editors may be in the middle of the edit that led here.
    }
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(2, 2, 6, 2);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(showsHelp_ ? 3 : 1, 1);
    grid->setColumnMinimumWidth(1, showsHelp_ ? 110 : 0);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const Field& field = fields_[i];
        const Line line{new QLabel, new CellEditor(document_, field.column), new QLabel};
        const int row = static_cast<int>(3 * i + 1);
        if (!field.heading.isEmpty()) {
            QLabel* heading = makeLabel("heading", field.heading);
            heading->setContentsMargins(0, i == 0 ? 0 : 7, 0, 0);
            grid->addWidget(heading, row - 1, 0, 1, -1);
        }
        line.editor->setObjectName(field.name);
        line.editor->focusProxy()->setAccessibleName(field.name);
        line.problem->setWordWrap(true);
        grid->addWidget(line.name, row, 0);
        if (field.naming && canBrowseFor(field.column)) {
            QToolButton* browse = makeToolButton(
                tr("Browse…"),
                [this, i] {
                    const Field chosen = fields_[i]; // A copy: the edit replaces the fields.
                    browseForAsset(document_, this, chosen.column->asset, chosen.naming);
                },
                themedIcon("folder"));
            browse->setObjectName("browse" + field.name);
            browse->setToolButtonStyle(Qt::ToolButtonIconOnly);
            browse->setToolTip(browse->text());
            grid->addLayout(makeRow({{line.editor, 1}, browse}, {}, 2), row, 1);
        } else {
            grid->addWidget(line.editor, row, 1);
        }
        grid->addWidget(makeLabel("hint", field.column != nullptr ? toQt(Help::tr(field.column->unit)) : QString()),
                        row, 2);
        grid->addWidget(line.problem, row + 1, 0, 1, -1);
        if (showsHelp_ && field.column != nullptr) {
            grid->addWidget(makeHint(toQt(Help::tr(field.column->help))), row, 3);
        }
        new FormulaCompleter(document_, line.editor->line(), [this, i] {
            return i < fields_.size() ? FormulaCompleter::targetAt(document_, fields_[i].cell) : std::nullopt;
        });
        connect(line.editor, &CellEditor::typed, this, [this, i](const QString& text) {
            if (fields_[i].typing) {
                fields_[i].typing(text);
            }
        });
        connect(line.editor, &CellEditor::committed, this, [this, i] {
            const auto write = fields_[i].write; // A copy: the edit replaces the fields.
            write(lines_[i].editor->text());
            document_.forecasts().endTrial();
        });
        lines_.push_back(line);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(page);
}

CellEditor* CellForm::editorOf(const QString& name) const {
    const Line* found = findIf(lines_, [&](const Line& line) { return line.editor->objectName() == name; });
    return found != nullptr && !name.isEmpty() ? found->editor : nullptr;
}

void CellForm::focusOn(const QString& name) {
    if (CellEditor* editor = editorOf(name)) {
        editor->setFocus();
        QMetaObject::invokeMethod(this, [this, name] { scrollTo(name); }, Qt::QueuedConnection); // Once laid out.
    }
}

void CellForm::scrollTo(const QString& name) {
    if (CellEditor* editor = editorOf(name)) {
        ensureWidgetVisible(editor, 0, 30);
    }
}

} // namespace hs::ui
