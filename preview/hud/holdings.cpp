
#include "core/game/cards/cards.h"
#include "core/game/rules/card_text.h"
#include "preview/hud/hud.h"

#include <algorithm>

namespace hs::preview {
namespace {

constexpr double holdingsMargin = 14;

/// Of all its copies. Nothing if it has no effect with charges.
std::optional<int> chargesLeft(const RunState& state, Holder holder, const std::string& id) {
    std::optional<int> left;
    for (const HeldEffect& held : state.triggers) {
        if (held.holder == holder && held.id == id && held.effect.charges) {
            left = left.value_or(0) + std::max(0, *held.effect.charges - countIn(state.build.chargesUsed, held.key));
        }
    }
    return left;
}

} // namespace

void drawHoldings(Canvas& canvas, const Run& run) {
    const RunState& state = run.state();
    const GameData& data = *run.data();
    QRectF slot(holdingsMargin, canvas.area().bottom() - holdingsMargin - 42, 42, 42);
    for (const HeldWeapon& weapon : state.weapons) {
        canvas.panel(slot, 9, ink::panel, 0x70FFFFFF, 1.5);
        canvas.sprite(slot.adjusted(4, 4, -4, -4), weapon.stats.icon);
        canvas.panel(slot.adjusted(0, slot.height() * (1 - weapon.cooldownLeftSec / weapon.stats.cooldownSec), 0, 0), 9,
                     0x70000000);
        if (weapon.level > 1) {
            canvas.label(slot.adjusted(0, 26, -3, 0), QString::number(weapon.level), 14, ink::gold, Qt::AlignRight);
        }
        slot.translate(48, 0);
    }
    slot = QRectF(slot.left() + 4, slot.bottom() - 26, 26, 26);
    const double left = slot.left();
    const auto add = [&](Holder holder, const std::string& id, std::ptrdiff_t count, QRgb border) {
        if (data.find(holder, id) == nullptr) {
            return;
        }
        const std::optional<int> charges = chargesLeft(state, holder, id);
        canvas.panel(slot, 7, ink::panel, border, 1.5);
        canvas.sprite(slot.adjusted(2, 2, -2, -2), iconOf(data, holder, id), charges == 0 ? 0.35 : 1);
        canvas.label(slot.adjusted(0, 15, 0, 2),
                     charges     ? QString::number(*charges)
                     : count > 1 ? QString::number(count)
                                 : QString(),
                     12, charges ? ink::blue : ink::gold, Qt::AlignRight);
        slot.moveTo(slot.right() + 36 < minimapBox(canvas.area(), data.settings).left()
                        ? QPointF(slot.right() + 3, slot.top())
                        : QPointF(left, slot.top() - 29));
    };
    for (const auto& [holder, id] : state.passives) {
        if (holder != Holder::Upgrade) {
            add(holder, id, countIn(state.loadout.contracts, id), holder == Holder::Synergy ? ink::green : ink::red);
        }
    }
    for (const std::string& id : state.build.relics) {
        add(Holder::Relic, id, 1, ink::gold);
    }
    for (const std::string& id : slottedCards(data, state.build)) {
        add(Holder::Card, id, std::count(state.build.cards.begin(), state.build.cards.end(), id), 0);
    }
}

void drawNotices(Canvas& canvas, const PlayController& play, double top) {
    const RunState& state = play.run()->state();
    QRectF box(holdingsMargin, top, 250, 50);
    if (const int banked = state.drawsOwed + state.chestsOwed; banked > 0 && play.run()->data()->settings.drawBank) {
        canvas.panel({box.topLeft(), QSizeF(190, 30)}, 10, ink::panel, ink::gold);
        canvas.sprite({box.left() + 5, box.top() + 3, 24, 24}, "icon_deck");
        canvas.label({box.left() + 34, box.top(), 150, 30}, HudText::tr("Draws banked: %1 (Q)").arg(banked), 15,
                     ink::gold, Qt::AlignLeft);
        box.translate(0, 36);
    }
    for (const Notice& notice : play.presentation().notices().toasts()) {
        canvas.panel(box, 10, ink::panel, ink::gold, 1.5);
        canvas.sprite({box.left() + 5, box.top() + 5, 40, 40}, notice.icon);
        canvas.label({box.left() + 50, box.top() + 3, box.width() - 56, 20}, notice.title, 15, ink::gold,
                     Qt::AlignLeft);
        canvas.paragraph({box.left() + 50, box.top() + 21, box.width() - 56, 27}, notice.text, 13, ink::text,
                         alignLeft);
        box.translate(0, 54);
    }
}

} // namespace hs::preview
