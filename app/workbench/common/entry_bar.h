#pragma once

#include <QFrame>
#include <QKeyEvent>

namespace hs::ui {

/// A strip of fields that takes the place of a dialog: Enter accepts it, and Escape dismisses it.
class EntryBar : public QFrame {
protected:
    EntryBar() { setProperty("role", "banner"); }
    virtual void accept() = 0;
    virtual void dismiss() = 0;

    void keyPressEvent(QKeyEvent* event) override {
        switch (event->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter: return accept();
        case Qt::Key_Escape: return dismiss();
        default: QFrame::keyPressEvent(event);
        }
    }
};

} // namespace hs::ui
