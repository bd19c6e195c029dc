#pragma once

#include <QWidget>

namespace hs::ui {

/// What the window shows until a project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a large button, with its status tip as the second line.
    StartPage(const QList<QAction*>& choices, const QStringList& recentProjects);

signals:
    void recentChosen(const QString& path);
};

} // namespace hs::ui
