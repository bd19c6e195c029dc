#include "app/workbench/shell/start_page.h"

#include "app/workbench/common/stock_widgets.h"

#include <QAction>
#include <QDir>
#include <QListWidget>

namespace hs::ui {

StartPage::StartPage(const QList<QAction*>& choices, const QStringList& recentProjects) {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("app").pixmap(QSize(72, 72), devicePixelRatioF()));
    QLabel* motto = makeLabel("hint", tr("Edit a stage's tables, see the charts move, and play it."));
    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addLayout(makeRow({logo, {makeColumn({makeLabel("title", "Hordesmith"), motto}, {}, 0), 1}}, {}, 16));
    column->addSpacing(20);
    for (QAction* action : choices) {
        auto* button = new QPushButton(action->icon(), "  " + action->iconText() + "\n  " + action->statusTip());
        button->setProperty("role", "choice");
        button->setIconSize({28, 28});
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    if (!recentProjects.isEmpty()) {
        auto* list = new QListWidget;
        for (const QString& path : recentProjects) {
            list->addItem(new QListWidgetItem(themedIcon("file"), QDir::toNativeSeparators(path)));
        }
        // It may shrink: the pages share one minimum size, which must fit a small screen.
        list->setMaximumHeight(list->sizeHintForRow(0) * list->count() + 16);
        list->setMinimumHeight(list->sizeHintForRow(0) + 16);
        const auto choose = [this, list, recentProjects](QListWidgetItem* item) {
            emit recentChosen(recentProjects[list->row(item)]);
        };
        connect(list, &QListWidget::itemClicked, this, choose);
        connect(list, &QListWidget::itemActivated, this, choose);
        column->addSpacing(12);
        column->addWidget(makeLabel("heading", tr("Recent projects")));
        column->addWidget(list, 20);
    }
    column->addStretch(3);
    setLayout(makeRow({{nullptr, 3}, {column, 4}, {nullptr, 3}}, styleMargins));
}

} // namespace hs::ui
