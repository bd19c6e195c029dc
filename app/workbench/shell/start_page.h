#pragma once

#include <QWidget>

namespace hs::ui {

/// What the window shows until a project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a large button, with its status tip as the second line.
    explicit StartPage(const QList<QAction*>& choices, const QStringList& recentProjects, QWidget* parent = nullptr);

signals:
    void recentChosen(const QString& path);
};

} // namespace hs::ui
