#pragma once

#include "preview/hud/canvas.h"
#include "preview/play_controller.h"

#include <functional>

namespace hs::preview {

/// The menu that the controller's state calls for: the start, a pause, a draw or the end. It is made afresh for each
/// frame and each key, so what is drawn and what is clicked cannot disagree.
class Menu {
public:
    struct Item {
        QRectF box;
        QString label;
        std::function<void()> choose;
        /// Null for a button.
        const CardRow* card = nullptr;
    };

    /// `area` is the view in the canvas's units.
    Menu(PlayController& play, const QRectF& area);

    /// Empty while the game is being played.
    const std::vector<Item>& items() const { return items_; }
    bool isDraw() const { return !items_.empty() && items_.front().card != nullptr; }
    std::optional<std::size_t> itemAt(QPointF point) const;
    void draw(Canvas& canvas, std::size_t selected) const;

private:
    void addCards();
    void addButtons(const std::vector<std::pair<QString, std::function<void()>>>& buttons);
    void drawCard(Canvas& canvas, std::size_t index, bool selected) const;
    void drawControls(Canvas& canvas) const;

    PlayController& play_;
    QRectF area_;
    /// The panel behind the title and the buttons.
    QRectF panel_;
    QString title_;
    QRgb titleColor_ = ink::text;
    QString detail_;
    std::vector<Item> items_;
};

} // namespace hs::preview
