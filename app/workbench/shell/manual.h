#pragma once

#include <QTextBrowser>

namespace hs::ui {

/// A window with the pages of docs/, which are built into the program.
class Manual : public QTextBrowser {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Brings it up at its contents.
    void open();

protected:
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace hs::ui
