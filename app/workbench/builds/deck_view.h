#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/game/rules/loadout.h"

#include <QWidget>

namespace hs::ui {

class ChartCard;

/// The chance of having been offered a card or a combination by each draw, for thin decks beside the full ones.
/// Nothing in it changes the project. It is worked out only while it is shown.
class DeckView : public QWidget {
    Q_OBJECT

public:
    explicit DeckView(Document& document);

    /// Starts from that deck's evolution, or else its rarest card.
    void showDeck(const std::string& deck);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void want(const std::vector<std::string>& cards);
    void follow(const QTreeWidgetItem* item, int column);
    void refresh();
    void listCombinations();
    void listCards(const Loadout& full, const Loadout& thin);

    Document& document_;
    QComboBox* combinations_;
    QTreeWidget* cards_;
    ChartCard* chart_;
    QLabel* facts_;
    std::optional<std::string> deck_;
    std::vector<std::string> decks_;
    std::vector<std::string> wanted_;
    /// The designer's own copies in the thin decks.
    Counts thinned_;
};

} // namespace hs::ui
