#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/balance/rescale.h"

#include <QFrame>

namespace hs::ui {

/// "Scale this time range by X%". The charts show the result before it is applied.
class ScaleBar : public QFrame {
    Q_OBJECT

public:
    explicit ScaleBar(Document& document);

    void open(TimeRange range);

signals:
    /// None when it closes.
    void rangeChanged(std::optional<hs::TimeRange> range);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    TimeRange range() const;
    db::ChangeSet changes() const;
    void preview();
    void apply();
    void dismiss();

    Document& document_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* percent_;
    QLabel* outcome_;
    QPushButton* apply_;
};

} // namespace hs::ui
