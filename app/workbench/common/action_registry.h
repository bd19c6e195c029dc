#pragma once

#include <QMenu>

#include <functional>
#include <map>
#include <string_view>
#include <utility>

namespace hs::ui {

struct ActionInfo {
    /// Also the action's object name.
    const char* id;
    QString text;
    /// A name for themedIcon().
    const char* icon = nullptr;
    QList<QKeySequence> keys{};
};

/// A widget's actions, by id. Menus and buttons are built from it.
class ActionRegistry {
public:
    /// The actions become `owner`'s. `prepare` runs before the work of each, and may be empty.
    ActionRegistry(QWidget& owner, Qt::ShortcutContext context, std::function<void()> prepare = {})
        : owner_(owner), context_(context), prepare_(std::move(prepare)) {}

    QAction* add(const ActionInfo& info, const std::function<void()>& work);
    /// The id must have been added.
    QAction* operator[](std::string_view id) const { return actions_.at(id); }
    /// Appends the actions to the menu, and returns the menu. An empty id gives a separator.
    QMenu* fill(QMenu* menu, std::initializer_list<std::string_view> ids) const;

private:
    QWidget& owner_;
    Qt::ShortcutContext context_;
    std::function<void()> prepare_;
    std::map<std::string_view, QAction*> actions_;
};

} // namespace hs::ui
