#pragma once

#include "app/workbench/link/folder_link.h"

#include <QTableWidget>

#include <functional>
#include <utility>

namespace hs::ui {

/// What stands between the project and its linked folder: conflicts, with a choice for each, and notices.
class LinkPane : public QTableWidget {
    Q_OBJECT

public:
    LinkPane(Document& document, FolderLink& link);

private:
    void refresh();
    void addLine(const QIcon& icon, const QString& place, const QString& text, const CellRef& cell);
    using Choice = std::pair<QString, std::function<void()>>;
    /// Puts the buttons beside the last line.
    void addButtons(const std::vector<Choice>& choices);
    void addRemedy(app::LinkNotice::Remedy remedy);
    void addChoice(const std::vector<db::Conflict>& conflicts);

    Document& document_;
    FolderLink& link_;
    std::vector<CellRef> cells_;
    /// What is listed, so that the buttons are not replaced under the pointer for nothing.
    std::tuple<std::optional<QString>, std::vector<db::Conflict>, std::vector<app::LinkNotice>> listed_;
};

/// The link's state in a few words, and whether it needs attention.
std::pair<QString, bool> linkStatus(const FolderLink& link);

} // namespace hs::ui
