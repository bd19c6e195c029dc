#include "app/workbench/common/busy.h"

#include "app/workbench/common/layouts.h"

#include <QApplication>
#include <QDialog>
#include <QProgressBar>
#include <QTimer>

#include <chrono>
#include <future>

namespace hs::ui {
namespace {

class BusyBox : public QDialog {
public:
    BusyBox(QWidget* window, const QString& text)
        : QDialog(window, Qt::Dialog | Qt::CustomizeWindowHint | Qt::WindowTitleHint) {
        setWindowTitle("Hordesmith");
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setMinimumWidth(320);
        setLayout(makeColumn({makeLabel("heading", text), bar}, {24, 20, 24, 20}, 12));
    }

    /// The work cannot be stopped half way.
    void reject() override {}
};

} // namespace

void whileBusy(QWidget* window, const QString& text, const std::function<void()>& work) {
    using std::chrono::milliseconds;
    std::future<void> job = std::async(std::launch::async, work);
    if (job.wait_for(milliseconds(400)) != std::future_status::ready) {
        BusyBox box(window, text);
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, &box, [&] {
            if (job.wait_for(milliseconds(0)) == std::future_status::ready) {
                box.accept();
            }
        });
        watch.start(20);
        box.exec();
        window->activateWindow();
    }
    job.get();
}

bool isBusy() {
    return dynamic_cast<BusyBox*>(QApplication::activeModalWidget()) != nullptr;
}

} // namespace hs::ui
