#pragma once

#include "app/workbench/common/place.h"
#include "app/workbench/panes/design_page.h"

#include <QTreeWidget>

namespace hs::ui {

/// The project's things, and under "All tables" its raw tables. It picks the Design page's subject.
class Navigator : public QTreeWidget {
    Q_OBJECT

public:
    Navigator(Document& document, DesignPage& page);

    /// Its pages and raw tables. Stages, maps, bosses and campaigns are left out, as they are found by their own names.
    std::vector<Place> places();

private:
    struct Entry {
        QString text;
        const char* icon = nullptr;
        Subject subject;
        std::optional<StageId> stage{};
        /// It stands under the last entry that is not nested.
        bool nested = false;
        bool hasError = false;
        /// The BossId, for one of the boss editor's entries.
        std::string boss{};
        std::optional<CampaignId> campaign{};

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> listEntries() const;
    void refresh();
    void showEntry(const Entry& entry);
    void open(QTreeWidgetItem* item);

    Document& document_;
    DesignPage& page_;
    std::vector<Entry> entries_;
    std::vector<QTreeWidgetItem*> items_;
    bool following_ = false;
};

} // namespace hs::ui
