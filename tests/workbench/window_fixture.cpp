#include "tests/workbench/window_fixture.h"

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/tables/table_editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTimer>

namespace hs::test {

void Window::SetUp() {
    QSettings().clear();
    qputenv("HORDESMITH_PROJECTS", path("projects").toUtf8());
    window = std::make_unique<ui::MainWindow>();
    window->show();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
}

void Window::press(const char* keys) {
    const QKeySequence sequence(keys);
    for (int i = 0; i < sequence.count(); ++i) {
        const QKeyCombination key = sequence[static_cast<uint>(i)];
        QWidget* focused = QApplication::focusWidget();
        QTest::keyClick(focused != nullptr ? focused : QApplication::activeWindow(), key.key(),
                        key.keyboardModifiers());
    }
    QApplication::processEvents();
}

void Window::type(const QString& text) {
    for (const QChar character : text) {
        QTest::keyClicks(QApplication::focusWidget(), character);
    }
}

void Window::pressAndChoose(const char* keys, const QString& file) const {
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            answer.stop();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answer.start(10);
    press(keys);
    EXPECT_FALSE(answer.isActive()) << keys << " opened no file dialog";
    window->activateWindow();
}

void Window::pressButton(const QString& text) const {
    QApplication::processEvents();
    for (QWidget* top : QApplication::topLevelWidgets()) {
        for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove('&').trimmed().startsWith(text)) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
    }
    ADD_FAILURE() << "There is no button " << text.toStdString();
}

ui::GridView& Window::grid() const {
    return *find<ui::TableEditor>("rows").view();
}

QModelIndex Window::cell(int row, const std::string& column) const {
    const auto& model = *static_cast<ui::TableModel*>(grid().model());
    for (int section = 0; section < model.columnCount(); ++section) {
        if (model.tableColumn(section) == model.table()->findColumn(column)) {
            return model.index(row, section);
        }
    }
    throw std::runtime_error("The table shows no " + column);
}

std::string Window::textAt(int row, const std::string& column) const {
    return cell(row, column).data(Qt::EditRole).toString().toStdString();
}

void Window::clickCell(int row, const std::string& column, Qt::KeyboardModifiers modifiers) const {
    QApplication::processEvents();
    grid().scrollTo(cell(row, column));
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, grid().visualRect(cell(row, column)).center());
}

void Window::enter(int row, const std::string& column, const QString& text) const {
    clickCell(row, column);
    type(text);
    press("Return");
}

double Window::chartEnd(const QString& series, const QString& chart) const {
    return find<ui::ChartCard>(chart)
        .plot()
        ->drawnPoints(series)
        .value(find<ui::ChartCard>(chart).plot()->drawnPoints(series).size() - 1, {0, -1})
        .y();
}

std::string Window::banner() const {
    return find<ui::Banner>().text().toStdString();
}

} // namespace hs::test
