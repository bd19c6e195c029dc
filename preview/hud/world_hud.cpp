
#include "core/game/announcer/announcer.h"
#include "core/game/rules/card_text.h"
#include "core/game/usables/usables.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"
#include "preview/hud/hud.h"

#include <QtMath>

#include <algorithm>

namespace hs::preview {
namespace {

QString countdownText(double sec) {
    return clockText(qCeil(sec));
}

/// What using it costs and pays, or why it cannot be used now.
QString offerText(const Run& run, const Usable& usable) {
    const UsableRow& row = usable.row;
    const QString reward = rewardText(*run.data(), row);
    const QString cost = amountText(hpCostOf(run.state(), row));
    switch (row.kind) {
    case UsableKind::Shop: return HudText::tr("Buy cards and relics");
    case UsableKind::Node: return HudText::tr("Stay %1 s for %2").arg(amountText(row.useSec), reward);
    case UsableKind::BloodAltar:
        return canUse(run.state(), usable) ? HudText::tr("Give %1 HP for %2").arg(cost, reward)
                                           : HudText::tr("It asks %1 HP, more than you can give").arg(cost);
    case UsableKind::Altar: break;
    }
    return run.state().world.trial ? HudText::tr("Finish the trial first")
           : row.monster.empty()
               ? HudText::tr("Take %1").arg(reward)
               : HudText::tr("Kill %1 in %2 s for %3").arg(row.amount).arg(amountText(row.trialSec), reward);
}

/// Each event's next firing, and each monster's first; soonest first.
std::vector<std::pair<double, const Spawner*>> upcomingSpawns(const RunState& state) {
    std::vector<std::pair<double, const Spawner*>> coming;
    for (const Spawner& spawner : state.spawners) {
        const SpawnRow& rule = spawner.rule;
        const bool isNews = rule.event ? rule.chance() > 0
                                       : spawner.next.index == 0 && !rule.isQuota &&
                                             (!state.wave || rule.startSec > 2); // Most of a wave's rows begin at once.
        if (isNews && !spawner.retired && spawner.next.fires && isScheduled(rule, state.fight(), spawner.next)) {
            coming.emplace_back(spawner.next.sec, &spawner);
        }
    }
    std::ranges::stable_sort(coming, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::set<std::string> seen;
    std::erase_if(coming, [&](const auto& entry) {
        return !entry.second->rule.event && !seen.insert(entry.second->rule.monster).second;
    });
    return coming;
}

void drawSpawnIcon(Canvas& canvas, const QRectF& box, const RunState& state, const Spawner& spawner) {
    const std::optional<EventPart>& event = spawner.rule.event;
    event ? canvas.sprite(box, spriteOf(event->kind)) : canvas.monster(box, state.kinds[spawner.kind()]);
}

} // namespace

void drawTimeBar(Canvas& canvas, const RunState& state, std::optional<double> shareLeft, QRgb color) {
    const QRectF bar(canvas.area().center().x() - 110, 66, 220, 6);
    const auto coming = upcomingSpawns(state);
    if (!shareLeft) {
        const auto* next = findIf(coming, [](const auto& entry) { return entry.second->rule.event.has_value(); });
        if (next != nullptr && !state.world.overtimeSince) {
            drawSpawnIcon(canvas, {bar.center().x() - 46, 64, 24, 24}, state, *next->second);
            canvas.tag({bar.center().x() - 15, 64, 90, 24},
                       HudText::tr("in %1").arg(countdownText(next->first - secondsAt(state.fightTick()))), 15,
                       ink::dim, Qt::AlignLeft);
        }
        return;
    }
    canvas.bar(bar, 0, color);
    canvas.panel(bar.adjusted(bar.width() * (1 - *shareLeft), 0, 0, 0), 3, color);
    double freeFrom = 0;
    for (const auto& [sec, spawner] : coming) {
        const double x = bar.left() + bar.width() * sec / state.fight().durationSec;
        canvas.panel({x - 1, bar.top() - 1, 2, x >= freeFrom ? 11.0 : 8.0}, 1, ink::text);
        if (x >= freeFrom) {
            drawSpawnIcon(canvas, {x - 12, bar.bottom() + 3, 24, 24}, state, *spawner);
            freeFrom = x + 18;
        }
    }
}

double drawGoals(Canvas& canvas, const RunState& state, double top) {
    QRectF line(canvas.area().center().x() - 120, top, 240, 18);
    const auto write = [&](const QString& text, QRgb color) {
        canvas.label(line.adjusted(-60, 0, 60, 0), text, 15, color);
        line.translate(0, 24);
    };
    const auto gauge = [&](const std::string& icon, double share, QRgb color, const QString& text) {
        canvas.bar(line, share, color);
        canvas.sprite({line.left() - 30, line.top() - 4, 26, 26}, icon);
        canvas.label(line, text, 14);
        line.translate(0, 26);
    };
    const WorldState& world = state.world;
    const StageRow& stage = state.stage;
    if (world.overtimeSince) {
        write(HudText::tr("Cleared! Overtime: last as long as you can"), ink::green);
    } else if (stage.mode == StageMode::Kills) {
        gauge("icon_skull", static_cast<double>(world.kills) / stage.killTarget, 0xFFD08A20,
              HudText::tr("%1 / %n kill(s)", nullptr, stage.killTarget).arg(world.kills));
    } else if (const std::optional<Objective>& objective = world.objective) {
        gauge(stage.objectiveSprite, objective->hp / objective->maxHp,
              objective->hp < objective->maxHp / 4 ? 0xFFE5484D : 0xFF2F94C8,
              HudText::tr("Defend: %1 / %2")
                  .arg(std::ceil(objective->hp), 0, 'f', 0)
                  .arg(std::ceil(objective->maxHp), 0, 'f', 0));
    } else if (stage.mode == StageMode::Endless) {
        const auto factor = [&](double perMin) {
            return QString::number(1 + perMin * secondsAt(state.fightTick()) / 60, 'f', 1);
        };
        write(HudText::tr("Endless · monster HP ×%1 · attack ×%2")
                  .arg(factor(stage.hpGrowthPerMin), factor(stage.attackGrowthPerMin)),
              ink::gold);
    }
    if (const std::optional<Task>& trial = world.trial) {
        gauge(spriteOf(canvas.assets(), findUsable(state, trial->usable)->row),
              static_cast<double>(trial->until - state.tick) / (trial->until - trial->since), 0xFF7A5CD6,
              HudText::tr("Trial: %1 left · %2")
                  .arg(state.spawners[trial->spawner].alive)
                  .arg(countdownText(secondsAt(trial->until - state.tick))));
    }
    return line.top();
}

void drawAnnouncer(Canvas& canvas, const PlayController& play) {
    const Run& run = *play.run();
    const RunState& state = run.state();
    const QRectF& area = canvas.area();
    if (const std::deque<Notice>& speech = play.presentation().notices().speech(); !speech.empty()) {
        const double width =
            std::min(400.0, QFontMetricsF(gameFont(17, false)).horizontalAdvance(speech.front().text) + 76);
        const QRectF box(area.center().x() - width / 2, area.bottom() - 112, width, 44);
        canvas.panel(box, 12, 0xE0141220, ink::gold, 1.5);
        canvas.sprite({box.left() + 4, box.top() - 8, 48, 48}, speech.front().icon);
        canvas.paragraph(box.adjusted(56, 2, -8, -2), speech.front().text, 17);
    }
    const std::vector<double> thresholds = thresholdsOf(*run.data(), state.stage.id, Cue::Threat);
    const auto steps = std::ranges::count_if(thresholds, [](double sec) { return sec > 0; });
    if (steps == 0 || !run.data()->settings.announcer || state.world.overtimeSince) {
        return;
    }
    const auto reached = std::ranges::count_if(
        thresholds, [&](double sec) { return sec > 0 && sec <= state.world.announcer.threatSec; });
    const QRectF map = minimapBox(area, run.data()->settings);
    const QRectF pips(map.right() - 48, map.top() - 15, 48, 7);
    canvas.tag({pips.left() - 69, pips.top() - 6, 60, 18}, HudText::tr("Threat"), 13, ink::dim, Qt::AlignRight);
    canvas.bar(pips, static_cast<double>(reached) / static_cast<double>(steps),
               reached == steps      ? ink::red
               : 2 * reached > steps ? 0xFFFF9040
                                     : ink::gold);
}

void drawUsePrompt(Canvas& canvas, const Run& run, const Camera& camera) {
    const Usable* usable = usableInReach(run.state(), run.terrain(), run.data()->settings);
    if (usable == nullptr || run.state().world.isUsing(usable->id)) {
        return;
    }
    const QString title = toQt(usable->row.title());
    const QString offer = offerText(run, *usable);
    const bool isOpen = canUse(run.state(), *usable);
    const double width = std::min(380.0, 52 + std::max(QFontMetricsF(gameFont(14, false)).horizontalAdvance(offer),
                                                       QFontMetricsF(gameFont(15)).horizontalAdvance(title)));
    const QRectF box(canvas.fromPixels(camera.toScreen(usable->position - Vec2{0, 1.5F})) - QPointF(width / 2, 44),
                     QSizeF(width, 44));
    canvas.panel(box, 10, 0xE8141220, isOpen ? ink::green : ink::faint, 1.5);
    const QRectF key(box.left() + 8, box.top() + 9, 26, 26);
    canvas.panel(key, 6, 0xFF3A3756, 0x50FFFFFF, 1);
    canvas.label(key, "E", 17, isOpen ? ink::text : ink::faint);
    canvas.label({key.right() + 8, box.top() + 3, width - 46, 20}, title, 15, ink::gold, Qt::AlignLeft);
    canvas.line({key.right() + 8, box.top() + 21, width - 46, 20}, offer, 14, ink::text);
}

} // namespace hs::preview
