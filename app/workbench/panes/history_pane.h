#pragma once

#include "app/workbench/document/document.h"

#include <QListWidget>

namespace hs::ui {

/// Every undo step by its name. Picking one undoes or redoes up to it.
class HistoryPane : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPane(Document& document);

private:
    void refresh();

    Document& document_;
};

} // namespace hs::ui
