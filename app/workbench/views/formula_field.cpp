#include "app/workbench/views/formula_field.h"

#include "app/workbench/common/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

#include <utility>

namespace hs::ui {

FormulaField::FormulaField(const QString& name, FillMenu fillMenu) : fillMenu_(std::move(fillMenu)) {
    setObjectName(name);
    setAccessibleName(name);
    QAction* open = addAction(themedIcon("pick", &Theme::accent), TrailingPosition);
    open->setToolTip(tr("Pick from a list (Down)"));
    connect(open, &QAction::triggered, this, &FormulaField::showMenu);
    connect(this, &QLineEdit::editingFinished, this, &FormulaField::commit);
}

void FormulaField::setFormula(const QString& formula) {
    if (std::exchange(stored_, formula) != formula || !isModified()) {
        setText(formula);
        setCursorPosition(0);
        setToolTip(formula.isEmpty() ? QString() : tooltip(formula));
    }
}

void FormulaField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_F4) {
        showMenu();
    } else if (event->key() == Qt::Key_Escape) {
        setText(stored_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FormulaField::showMenu() {
    setFocus();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    menu->setMinimumWidth(width());
    if (!text().isEmpty() && !isModified()) {
        menu->addAction(tr("Leave it empty"), this, [this] { pick({}); });
        menu->addSeparator();
    }
    fillMenu_(*menu, [this](const QString& formula) { pick(formula); });
    if (menu->isEmpty()) {
        menu->addAction(tr("Nothing to pick here. Type a formula."))->setEnabled(false);
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

/// In a formula that is being typed, a pick goes in at the cursor.
void FormulaField::pick(const QString& formula) {
    if (isModified() && !text().trimmed().isEmpty()) {
        insert(formula);
    } else {
        setText(formula);
        commit();
    }
}

void FormulaField::commit() {
    const QString typed = text().trimmed();
    const QString formula = typed.startsWith('=') ? typed.mid(1).trimmed() : typed;
    setModified(false);
    if (formula != stored_) {
        emit committed(formula.toStdString());
    }
}

} // namespace hs::ui
