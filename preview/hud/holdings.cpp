#include "core/game/cards/cards.h"
#include "core/game/rules/card_text.h"
#include "core/game/rules/level_text.h"
#include "preview/hud/hud.h"

#include <algorithm>
#include <deque>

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

void drawEmptySlot(Canvas& canvas, const QRectF& slot) {
    canvas.panel(slot, slot.width() / 5, 0x70141220, 0x38FFFFFF, 1);
}

/// At its last level, it has a golden frame.
void drawSlot(Canvas& canvas, const QRectF& slot, const std::string& icon, bool isComplete) {
    canvas.panel(slot, slot.width() / 5, ink::panel, isComplete ? ink::gold : 0x70FFFFFF, 1.5);
    canvas.sprite(slot.marginsRemoved(QMarginsF() + slot.width() / 10), icon);
}

void drawLevel(Canvas& canvas, const QRectF& slot, int level) {
    canvas.label({slot.left(), slot.bottom() - 16, slot.width() - 3, 16}, QString::number(level), 14, ink::gold,
                 Qt::AlignRight);
}

/// The weapons, and above them the passives. Returns where they end on the right.
double drawSlots(Canvas& canvas, const GameData& data, const RunState& state) {
    constexpr double weaponPitch = 48;
    constexpr double passivePitch = 36;
    // A game of decks seldom fills its slots, so only one of level tables shows the empty ones.
    const bool showsSlots =
        !state.setup.rehearsal() &&
        (!data.passives.empty() || !data.effectRows[static_cast<std::size_t>(Holder::Weapon)].empty());
    QRectF slot(holdingsMargin, canvas.area().bottom() - holdingsMargin - 42, 42, 42);
    for (const HeldWeapon& weapon : state.weapons) {
        drawSlot(canvas, slot, weapon.stats.icon, showsSlots && weapon.level >= weapon.stats.maxLevel);
        canvas.panel(slot.adjusted(0, slot.height() * (1 - weapon.cooldownLeftSec / weapon.stats.cooldownSec), 0, 0), 9,
                     0x70000000);
        if (weapon.level > 1 || (showsSlots && weapon.stats.maxLevel > 1)) {
            drawLevel(canvas, slot, weapon.level);
        }
        slot.translate(weaponPitch, 0);
    }
    for (auto held = std::ssize(state.weapons); showsSlots && held < state.doll.weaponSlots; ++held) {
        drawEmptySlot(canvas, slot);
        slot.translate(weaponPitch, 0);
    }
    const int perRow = std::max(6, static_cast<int>((slot.left() - holdingsMargin) / passivePitch));
    int passives = 0;
    const auto nextSlot = [&] {
        const int row = passives / perRow;
        const int column = passives++ % perRow;
        return QRectF(holdingsMargin + passivePitch * column, slot.top() - passivePitch * (row + 1), 31, 31);
    };
    for (const HeldLevel& held : state.levels) {
        if (held.holder == Holder::Passive) {
            const QRectF box = nextSlot();
            drawSlot(canvas, box, iconOf(data, held.holder, held.id),
                     held.level >= lastLevelOf(data, held.holder, held.id));
            drawLevel(canvas, box, held.level);
        }
    }
    while (showsSlots && passives < std::min<std::ptrdiff_t>(state.doll.passiveSlots, std::ssize(data.passives))) {
        drawEmptySlot(canvas, nextSlot());
    }
    return std::max(slot.left(), holdingsMargin + passivePitch * std::min(passives, perRow));
}

/// It swells out of the middle of the view, above the player, and fades.
void drawEvolution(Canvas& canvas, const EvolutionNotice& evolution, Tick now) {
    constexpr int rays = 12;
    const double age = secondsAt(now - evolution.notice.born);
    const double scale = std::min(1.0, 0.5 + age * 3);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setOpacity(std::clamp((secondsAt(EvolutionNotice::shownTicks) - age) * 2, 0.0, 1.0));
    painter.translate(canvas.area().center().x(), std::max(150.0, canvas.area().height() * 0.28));
    painter.scale(scale, scale);
    canvas.panel({-190, -46, 380, 92}, 14, 0xE8141220, ink::gold, 2.5);
    const QRectF icon(-178, -34, 68, 68);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba((ink::gold & RGB_MASK) | 0x70000000U));
    for (int ray = 0; ray < rays; ++ray) { // Qt's angles are in sixteenths of a degree.
        painter.drawPie(icon.marginsAdded(QMarginsF() + 24), qRound((ray * 360.0 / rays - age * 40) * 16),
                        180 / rays * 16);
    }
    canvas.sprite(icon, evolution.notice.icon);
    canvas.label({-84, -40, 264, 20}, evolution.cause, 15, ink::dim, Qt::AlignLeft);
    canvas.label({-84, -20, 264, 34}, evolution.notice.title, 28, ink::gold, Qt::AlignLeft);
    canvas.label({-84, 16, 264, 20}, evolution.notice.text, 15, ink::text, Qt::AlignLeft);
    painter.restore();
}

} // namespace

void drawHoldings(Canvas& canvas, const Run& run) {
    const RunState& state = run.state();
    const GameData& data = *run.data();
    const double left = drawSlots(canvas, data, state) + 4;
    QRectF slot(left, canvas.area().bottom() - holdingsMargin - 26, 26, 26);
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
        // A card that only gave a weapon shows as that weapon.
        if (const std::span<const EffectRow> effects = data.effects.of(Holder::Card, id);
            effects.size() != 1 || effects.front().kind != EffectKind::GrantWeapon ||
            effects.front().trigger != Trigger::Held) {
            add(Holder::Card, id, std::count(state.build.cards.begin(), state.build.cards.end(), id), 0);
        }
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
    if (const std::deque<EvolutionNotice>& evolutions = play.presentation().notices().evolutions();
        !evolutions.empty()) {
        drawEvolution(canvas, evolutions.front(), state.tick);
    }
}

} // namespace hs::preview
