// What events, things to use and the announcer add to the picture.
#include "core/model/game_data.h"
#include "preview/art.h"
#include "preview/effects.h"
#include "preview/hud/usable_text.h"

#include <QCoreApplication>

namespace hs::preview {

void Effects::followSpeech(const Run& run) {
    constexpr Tick shownTicks = 4 * ticksPerSec;
    constexpr Tick hurriedTicks = 3 * ticksPerSec / 2;
    constexpr std::size_t mostWaiting = 3;
    const Tick now = run.state().tick;
    for (const Event& happened : run.events()) {
        if (const auto* line = std::get_if<event::Announce>(&happened);
            line != nullptr && speech_.size() < mostWaiting) {
            speech_.push_back({{}, QString::fromStdString(line->text), "announcer", now});
        }
    }
    if (!speech_.empty() && now - speech_.front().born >= (speech_.size() > 1 ? hurriedTicks : shownTicks)) {
        speech_.pop_front();
        if (!speech_.empty()) {
            speech_.front().born = now;
        }
    }
}

void Effects::observeWorld(const Run& run) {
    constexpr double rumbleMetres = 0.14;
    const RunState& state = run.state();
    const Tick now = state.tick;
    for (const Monster& monster : state.monsters) {
        const EventPart* event = monster.entersAt >= now ? state.eventOf(monster) : nullptr;
        if (event == nullptr || event->kind != EventKind::Rumble) {
            continue;
        }
        shakeMetres_ = std::max(shakeMetres_, rumbleMetres);
        if (monster.entersAt == now) {
            add({Effect::Kind::Puff, monster.position, {0, -1}, monster.radius * 5, 0.6F, QColor(150, 120, 90)}, now);
            burst(monster.position, QColor(170, 135, 95), 4, now);
        }
    }
    for (const Event& happened : run.events()) {
        if (const auto* hurt = std::get_if<event::ObjectiveHurt>(&happened)) {
            burst(hurt->position, QColor(140, 225, 255), 3, now);
        } else if (const auto* used = std::get_if<event::Used>(&happened);
                   used != nullptr && used->outcome == event::Used::Outcome::Paid) {
            add({Effect::Kind::Blast, used->position, {}, 2, 0.4F, QColor(255, 214, 102)}, now);
            burst(used->position, QColor(255, 214, 102), 14, now);
            notices_.push_back(
                {QString::fromStdString(used->row.title()),
                 QCoreApplication::translate("Notice", "Gained %1").arg(rewardText(*run.data(), used->row)),
                 spriteOf(run.data()->assets, used->row), now});
        }
    }
}

} // namespace hs::preview
