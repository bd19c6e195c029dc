#pragma once

#include "preview/hud/canvas.h"
#include "preview/play_controller.h"

#include <QCoreApplication>

#include <functional>

namespace hs::preview {

/// The menu that the controller's state calls for: the start, a pause, a draw, a wave's summary, the shop or the end.
/// It is made afresh for each frame and each key, so what is drawn and what is clicked cannot disagree.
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
        /// Null for a button.
        const CardRow* card = nullptr;
        /// The shop's offer that it buys or locks.
        std::optional<std::size_t> offer{};
    };

    /// `area` is the view in the canvas's units.
    Menu(PlayController& play, const QRectF& area);

    /// Empty while the game is being played.
    const std::vector<Item>& items() const { return items_; }
    /// It changes when the menu becomes another, whose first item should be selected.
    QString identity() const;
    std::optional<std::size_t> itemAt(QPointF point) const;
    /// Of several items with one key, that of the selected offer.
    std::optional<std::size_t> itemOfKey(int key, std::size_t selected) const;
    /// The item one step from the selected, wrapping round in a row. A step is (±1, 0) or (0, ±1).
    std::size_t neighbour(std::size_t selected, QPoint step) const;
    void draw(Canvas& canvas, std::size_t selected) const;

private:
    enum class Kind { Buttons, Draw, Summary, Shop };

    struct RewardLine {
        QString name;
        /// Empty when it was not earned.
        QString amount;
    };

    static QString cardName(const CardRow& card);
    std::function<void()> commandOf(const Command& command) const;
    void addCards();
    void addResult();
    void addButtons(const std::vector<std::pair<QString, std::function<void()>>>& buttons);
    void drawCard(Canvas& canvas, std::size_t index, bool selected) const;
    void drawControls(Canvas& canvas) const;

    // menu_waves.cpp
    std::vector<RewardLine> rewardLines() const;
    void addSummary();
    void addShop();
    void drawSummary(Canvas& canvas) const;
    void drawPrice(Canvas& canvas, const Item& item, const QRectF& box) const;

    PlayController& play_;
    QRectF area_;
    Kind kind_ = Kind::Buttons;
    /// The panel behind the title and the buttons.
    QRectF panel_;
    QString title_;
    QRgb titleColor_ = ink::text;
    QString detail_;
    std::vector<Item> items_;
};

} // namespace hs::preview
