#pragma once

#include "app/workbench/common/entry_bar.h"
#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/balance/rescale.h"

namespace hs::ui {

/// "Scale this time range by X%". The charts show the result before it is applied.
class ScaleBar : public EntryBar {
    Q_OBJECT

public:
    explicit ScaleBar(Document& document);

    void open(TimeRange range);

signals:
    /// None when it closes.
    void rangeChanged(std::optional<hs::TimeRange> range);

private:
    TimeRange range() const;
    db::ChangeSet changes() const;
    void preview();
    void accept() override;
    void dismiss() override;

    Document& document_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* percent_;
    QLabel* outcome_;
    QPushButton* apply_;
};

} // namespace hs::ui
