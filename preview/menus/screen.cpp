#include "preview/menus/screen.h"

namespace hs::preview::menus {

QRectF Screen::centredBox(QSizeF size, QSizeF margin, double offsetY) const {
    QRectF box({0, 0}, size.boundedTo(area.size() - margin));
    box.moveCenter(area.center() + QPointF(0, offsetY));
    return box;
}

std::function<void()> Screen::commandOf(const Command& command) const {
    return [&play = play, command] { play.choose(command); };
}

std::function<void()> Screen::playAs(std::optional<std::string> bot) const {
    return [&play = play, name = std::move(bot)] {
        play.setBot(name.value_or(play.botName()));
        play.play();
    };
}

void Screen::addButtons(std::vector<MenuItem> buttons, double bottom, double pitch) {
    QRectF box(area.center().x() - pitch * static_cast<double>(buttons.size()) / 2 + 6, bottom - 54, pitch - 12, 40);
    for (MenuItem& button : buttons) {
        items.emplace_back(std::move(button)).box = box;
        box.translate(pitch, 0);
    }
}

void Screen::addColumn(std::vector<MenuItem> buttons, double top, double width) {
    QRectF box(area.center().x() - width / 2, top, width, 38);
    for (MenuItem& button : buttons) {
        items.emplace_back(std::move(button)).box = box;
        box.translate(0, 44);
    }
}

void Screen::addPanel(const QRectF& panel, const QString& title, QRgb color) {
    backdrop.emplace_back([=](Canvas& canvas) {
        canvas.panel(panel, 14, 0xF0161424, 0x40FFFFFF, 1.5);
        canvas.label({panel.left() + 10, panel.top() + 8, panel.width() - 20, 38}, title, 26, color);
    });
}

void Screen::addVeil(const QString& title, double top) {
    backdrop.emplace_back([area = area, title, top](Canvas& canvas) {
        canvas.painter().setCompositionMode(QPainter::CompositionMode_DestinationOver);
        canvas.painter().fillRect(area, QColor(8, 6, 16, 200));
        canvas.painter().setCompositionMode(QPainter::CompositionMode_SourceOver);
        // Between the HUD's two corners, if the title is that high.
        const double width = top < 84 ? area.width() - 450 : area.width() - 40;
        canvas.label({area.center().x() - width / 2, top, width, 38}, title, 32, ink::gold);
    });
}

void Screen::draw(Canvas& canvas, std::size_t selected) const {
    canvas.painter().setOpacity(opacity);
    for (const auto& paint : backdrop) {
        paint(canvas);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const MenuItem& item = items[i]; item.paint) {
            item.paint(canvas, i == selected);
        } else {
            canvas.panel(item.box, 10, i == selected && item.enabled ? 0xFFB8741A : 0xFF2E2B44,
                         i == selected ? ink::gold : 0x30FFFFFF);
            canvas.label(item.box.adjusted(8, 0, -8, 0), item.label, item.offer ? 15 : 20,
                         item.enabled ? ink::text : ink::faint);
        }
    }
}

} // namespace hs::preview::menus
