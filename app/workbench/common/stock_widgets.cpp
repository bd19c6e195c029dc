#include "app/workbench/common/stock_widgets.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QStyledItemDelegate>
#include <QTableWidget>

#include <algorithm>

namespace hs::ui {

namespace {

/// Qt draws a wrapped line only if it would fit at the height of the line above, and a line with Hangul is taller than
/// one without. So wrapped text needs more room than it measures, or its end is cut off.
class MessageDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QSize size = QStyledItemDelegate::sizeHint(option, index);
        const int line = option.fontMetrics.height();
        return size.height() >= 2 * line ? size + QSize(0, line / 2) : size;
    }
};

} // namespace

QLineEdit* makeFilterField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(themedIcon("filter", &Theme::dimText), QLineEdit::LeadingPosition);
    field->setClearButtonEnabled(true);
    return field;
}

QLabel* makeClippedLabel(const char* role) {
    QLabel* label = makeLabel(role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QPushButton* makeButton(const QString& text, const std::function<void()>& work, const QIcon& icon) {
    auto* button = new QPushButton(icon, text);
    QObject::connect(button, &QPushButton::clicked, button, work);
    return button;
}

QToolButton* makeToolButton(const QString& text, const std::function<void()>& work, const QIcon& icon) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(icon);
    button->setToolButtonStyle(text.isEmpty() || icon.isNull() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, work);
    return button;
}

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

QSpinBox* makeSpinBox(const QString& accessibleName, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(accessibleName);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

void styleAsRowList(QTableWidget& list) {
    list.setSelectionBehavior(QAbstractItemView::SelectRows);
    list.setEditTriggers(QAbstractItemView::NoEditTriggers);
    list.setTabKeyNavigation(false);
    list.verticalHeader()->hide();
}

void onRowPicked(QTableWidget& list, const std::function<void(std::size_t)>& pick) {
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        QObject::connect(&list, signal, &list, [pick](int row) { pick(static_cast<std::size_t>(row)); });
    }
}

void styleAsMessageList(QTableWidget& list) {
    list.setItemDelegate(new MessageDelegate(&list));
    styleAsRowList(list);
    list.setSelectionMode(QAbstractItemView::SingleSelection);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setMinimumHeight(30);
    list.horizontalHeader()->hide();
    list.horizontalHeader()->setMinimumSectionSize(0);
    QObject::connect(list.horizontalHeader(), &QHeaderView::sectionResized, &list, &QTableView::resizeRowsToContents,
                     Qt::QueuedConnection);
    list.horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void addMessage(QTableWidget& list, const QIcon& icon, const QString& place, const QString& text) {
    const int row = list.rowCount();
    list.insertRow(row);
    list.setItem(row, 0, new QTableWidgetItem(icon, place));
    list.setItem(row, 1, new QTableWidgetItem(text));
}

void addRowButton(QTableWidget& list, const QString& text, const std::function<void()>& work) {
    auto* button = new QToolButton;
    button->setText(text);
    QObject::connect(button, &QToolButton::clicked, &list, work, Qt::QueuedConnection);
    list.setCellWidget(list.rowCount() - 1, 2, button);
}

void fitMessageList(QTableWidget& list) {
    int buttonWidth = 0;
    for (int row = 0; row < list.rowCount(); ++row) {
        buttonWidth = std::max(
            buttonWidth, list.cellWidget(row, 2) != nullptr ? list.cellWidget(row, 2)->sizeHint().width() + 2 : 0);
    }
    list.setColumnWidth(2, buttonWidth);
    list.setWordWrap(false);
    list.resizeColumnToContents(0);
    list.setWordWrap(true);
    list.resizeRowsToContents();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& proposed) {
    QFileDialog dialog(parent, title, proposed, "*." + QFileInfo(proposed).suffix());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    if (!QFileInfo(path).suffix().isEmpty()) {
        return path;
    }
    // A system's dialog asks only about the name as it was typed, so the suffix is added, and asked about, here.
    path += "." + QFileInfo(proposed).suffix();
    const QString question = QCoreApplication::translate("SaveDialog", "%1 exists already. Replace it?");
    const bool agreed = !QFileInfo::exists(path) ||
                        QMessageBox::question(parent, title, question.arg(QFileInfo(path).fileName()),
                                              QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
    return agreed ? path : QString();
}

QString askFolder(QWidget* parent, const QString& title, const QString& start) {
    QFileDialog dialog(parent, title, start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // Qt's own dialog selects each folder of a path as it is typed, and sometimes leaves a parent selected, which it
    // then gives first. A system's dialog has no such field.
    const auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    const QString typed = field != nullptr ? field->text() : QString();
    const QFileInfo folder(dialog.directory(), typed);
    return !typed.isEmpty() && folder.isDir() ? QDir::cleanPath(folder.absoluteFilePath())
                                              : dialog.selectedFiles().value(0);
}

} // namespace hs::ui
