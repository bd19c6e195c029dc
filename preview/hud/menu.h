#pragma once

#include "preview/hud/canvas.h"
#include "preview/play_controller.h"

#include <QCoreApplication>

#include <functional>

namespace hs::preview {

struct Tile;
struct TileGroup;

/// The menu that the controller's state calls for: the start, the set-up, a pause, a draw, a summary, the shop, a
/// campaign's map or the end. It is made afresh for each frame and each key, so what is drawn and what is clicked
/// cannot disagree.
class Menu {
    Q_DECLARE_TR_FUNCTIONS(Menu)

public:
    struct Item {
        QRectF box;
        QString label;
        std::function<void()> choose;
        /// The Qt::Key that chooses it; 0 for none.
        int key = 0;
        bool enabled = true;
        /// Empty for a button. It is told whether the item is selected.
        std::function<void(Canvas&, bool)> paint{};
        /// The offer that it takes or locks.
        std::optional<std::size_t> offer{};
    };

    /// `area` is the view in the canvas's units.
    Menu(PlayController& play, const QRectF& area);

    /// Empty while the game is being played.
    const std::vector<Item>& items() const { return items_; }

    /// It changes when the menu becomes another, whose `firstSelected` item should then be selected.
    QString identity() const;
    std::size_t firstSelected() const { return firstSelected_; }

    std::optional<std::size_t> itemAt(QPointF point) const;

    /// Of several items with one key, that of the selected offer.
    std::optional<std::size_t> itemOfKey(int key, std::size_t selected) const;

    /// The item one step from the selected, wrapping round in a row. A step is (±1, 0) or (0, ±1).
    std::size_t neighbour(std::size_t selected, QPoint step) const;

    void draw(Canvas& canvas, std::size_t selected) const;

private:
    struct Button {
        QString label;
        std::function<void()> choose;
        int key = 0;
        bool enabled = true;
    };

    struct RewardLine {
        QString name;
        /// Empty when it was not earned.
        QString amount;
    };

    const RunState& state() const { return play_.run()->state(); }
    const GameData& data() const { return *play_.run()->data(); }
    std::function<void()> commandOf(const Command& command) const;
    std::function<void()> playAs(const char* bot) const;
    Button buildButton() const;
    Button setupButton() const;
    /// The one that the run calls for, if any.
    void addGameMenu();
    void addStart();
    void addPause();
    /// Side by side, above that line.
    void addButtons(const std::vector<Button>& buttons, double bottom, double pitch = 182);
    void addPanel(const QRectF& panel, const QString& title = {}, QRgb color = ink::text);
    /// Darkens the game, and leaves the HUD as it is.
    void addVeil(const QString& title, double top);
    void addRewardPanel(const QString& title, const std::vector<RewardLine>& lines, bool hasTotal);

    // menu_cards.cpp
    /// The boxes of so many cards in a row, under a title.
    std::vector<QRectF> layOutCards(std::size_t count, const QString& title);
    void addLocks(const std::vector<std::optional<bool>>& locked);
    void addDraw();
    void addSwap();
    void addShop();

    // menu_waves.cpp
    void addSummary();

    // menu_campaign.cpp
    void addMap();
    void addReward();
    void addRest();

    // menu_result.cpp
    void addResult();

    // menu_lobby.cpp
    void addTitle();
    void addCourses();
    void addOptions();
    /// Someone who gives up has an opinion too.
    void addLeaving();
    /// One above the other, from that line down.
    void addColumn(const std::vector<Button>& buttons, double top, double width);
    Button noteButton() const;
    Button titleButton() const;
    /// The question how hard it felt, in that row.
    void addRating(const QRectF& row);

    // menu_build.cpp
    void addBuild();

    // menu_setup.cpp
    void addSetup();

    // menu_tiles.cpp
    /// A panel over the whole view. Gives the room inside it.
    QRectF addSheet();
    /// A row of page tabs if one page is not enough, the page's tiles, and a line for the selected one. Says whether
    /// there are tabs.
    bool addPages(const std::vector<TileGroup>& groups, const QRectF& room, int page,
                  const std::function<void(int)>& turnTo);
    void addTabs(const QRectF& row, const QStringList& names, int current, const std::function<void(int)>& choose,
                 bool hasKeys);
    /// The selected one's text is shown in `detail`.
    void addTiles(const std::vector<Tile>& tiles, const QRectF& grid, const QRectF& detail);

    PlayController& play_;
    QRectF area_;
    /// Set by a menu that stays the same one while its labels change.
    QString identity_;
    double opacity_ = 1;
    std::size_t firstSelected_ = 0;
    /// Drawn in order, under the items.
    std::vector<std::function<void(Canvas&)>> backdrop_;
    std::vector<Item> items_;
};

} // namespace hs::preview
