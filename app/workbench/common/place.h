#pragma once

#include <QIcon>

#include <functional>

namespace hs::ui {

/// A page of the window that the command palette can lead to.
struct Place {
    QIcon icon;
    QString name;
    std::function<void()> show;
};

} // namespace hs::ui
