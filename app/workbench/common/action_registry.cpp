#include "app/workbench/common/action_registry.h"

#include "app/workbench/common/theme.h"

namespace hs::ui {

QAction* ActionRegistry::add(const ActionInfo& info, const std::function<void()>& work) {
    QAction* action = owner_.addAction(info.icon != nullptr ? themedIcon(info.icon) : QIcon(), info.text);
    action->setObjectName(info.id);
    action->setShortcuts(info.keys);
    action->setShortcutContext(context_);
    QObject::connect(action, &QAction::triggered, action, [prepare = prepare_, work] {
        if (prepare) {
            prepare();
        }
        work();
    });
    return actions_[info.id] = action;
}

QMenu* ActionRegistry::fill(QMenu* menu, std::initializer_list<std::string_view> ids) const {
    for (const std::string_view id : ids) {
        if (id.empty()) {
            menu->addSeparator();
        } else {
            QAction* action = actions_.at(id);
            menu->addAction(action);
            owner_.addAction(action); // Moves it to the end, so that the owner lists its actions in menu order.
        }
    }
    return menu;
}

} // namespace hs::ui
