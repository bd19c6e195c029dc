#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>
#include <utility>

namespace hs::ui {

/// Puts a pane's refresh off while the pane is hidden, so that an edit pays only for what is on screen.
class WhenShown : public QObject {
public:
    /// The pane owns it.
    WhenShown(QWidget& pane, std::function<void()> refresh)
        : QObject(&pane), pane_(pane), refresh_(std::move(refresh)) {
        pane.installEventFilter(this);
    }

    void ask() {
        isDue_ = !pane_.isVisible();
        if (!isDue_) {
            refresh_();
        }
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show && isDue_) {
            ask();
        }
        return false;
    }

private:
    QWidget& pane_;
    std::function<void()> refresh_;
    bool isDue_ = false;
};

} // namespace hs::ui
