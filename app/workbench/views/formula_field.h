#pragma once

#include "app/workbench/common/qt_fwd.h"

#include <QLineEdit>

#include <functional>
#include <string>

namespace hs::ui {

/// A line for a view's formula, with a menu of what can be picked in place of typing.
class FormulaField : public QLineEdit {
    Q_OBJECT

public:
    using Pick = std::function<void(const QString&)>;
    using FillMenu = std::function<void(QMenu& menu, const Pick& pick)>;

    /// `name` is also the object's. The menu is filled each time that it opens.
    FormulaField(const QString& name, FillMenu fillMenu);

    /// Shows what the view has, unless the designer is in the middle of typing.
    void setFormula(const QString& formula);
    /// Hands over what has been typed.
    void commit();

signals:
    /// Without a leading =.
    void committed(const std::string& formula);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMenu();
    void pick(const QString& formula);

    FillMenu fillMenu_;
    QString stored_;
};

} // namespace hs::ui
