#include "preview/hud/hud.h"

#include "core/game/player/player.h"
#include "core/game/state/clock.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>

namespace hs::preview {
namespace {

constexpr double margin = 14;

void drawClock(Canvas& canvas, const RunState& state, const Settings& settings) {
    const ClockFace face = clockFace(state, settings);
    const QRgb color = face.red ? ink::red : state.result == RunResult::Clear ? ink::green : ink::text;
    canvas.painter().save();
    canvas.painter().translate(canvas.area().center().x(), 38);
    canvas.painter().scale(1 + 0.18 * face.pulse, 1 + 0.18 * face.pulse);
    canvas.label({-110, -24, 220, 48}, toQt(face.text), 40, color);
    canvas.painter().restore();
    if (!state.isOver()) {
        drawTimeBar(canvas, state, face.bar, face.red ? ink::red : ink::gold);
    }
}

void drawVitals(Canvas& canvas, const Run& run) {
    const Player& player = run.state().player;
    const double needXp = run.data()->needXp(player.level);
    canvas.bar({4, 4, canvas.area().width() - 8, 6}, needXp > 0 ? player.xp / needXp : 1, ink::blue);

    const QRectF badge(margin, 20, 42, 42);
    canvas.panel(badge, 10, ink::panel, ink::blue);
    canvas.label(badge.adjusted(0, 4, 0, -26), HudText::tr("LV"), 11, ink::blue);
    canvas.label(badge.adjusted(3, 14, -3, -2), QString::number(player.level), 21);
    const QRectF hp(badge.right() + 10, 23, 150, 20);
    canvas.bar(hp, player.hp / player.maxHp, 0xFFE5484D);
    canvas.label(
        hp, QStringLiteral("%1 / %2").arg(std::ceil(player.hp), 0, 'f', 0).arg(std::ceil(player.maxHp), 0, 'f', 0), 14);
    if (player.maxStamina > 0) {
        canvas.bar({hp.left(), hp.bottom() + 8, 110, 7}, player.stamina / player.maxStamina,
                   player.winded ? ink::dim : ink::green);
    }
}

void drawCurrencies(Canvas& canvas, const RunState& state) {
    QRectF box(margin, 68, 22, 22);
    const auto add = [&](const char* icon, double amount, QRgb color) {
        canvas.sprite(box, icon);
        canvas.tag({box.right() + 7, box.top(), 62, 22}, amountText(std::floor(amount)), 18, color, Qt::AlignLeft);
        box.translate(98, 0);
    };
    if (state.wave || state.campaign || state.player.gold > 0 || state.world.visiting) {
        add("coin", state.player.gold, ink::gold);
    }
    if (state.player.diamonds > 0) {
        add("diamond", state.player.diamonds, ink::blue);
    }
    if (revivalsLeft(state) > 0 && !state.setup.rehearsal()) {
        add("icon_phoenix", revivalsLeft(state), ink::green);
    }
}

/// A notch marks where each later phase begins.
void drawBossBars(Canvas& canvas, const Run& run, double top, bool mayFlash) {
    constexpr int mostBars = 3;
    const RunState& state = run.state();
    QRectF bar(canvas.area().center().x() - (state.setup.rehearsal() ? 110 : 170), state.setup.rehearsal() ? 24 : top,
               state.setup.rehearsal() ? 220 : 340, 18);
    int shown = 0;
    for (const Monster& monster : state.monsters) {
        if (!state.ranksAsBoss(monster) || ++shown > mostBars) {
            continue;
        }
        const BossFight* fight = state.findBoss(monster.id);
        const BossPlan* plan = run.data()->bossOf(state.kinds[monster.kind]);
        const BossPhaseRow* phase = fight != nullptr  ? &fight->phase
                                    : plan != nullptr ? &plan->phaseFrom(state.kinds[monster.kind].startPhase).row
                                                      : nullptr;
        const double beat = phase != nullptr && phase->barPulse ? std::pow(std::sin(secondsAt(state.tick) * 5), 4) : 0;
        const QColor color(phase != nullptr ? phase->barColor.c_str() : "#3fb877");
        if (phase != nullptr && phase->barPulse) {
            canvas.panel(bar.marginsAdded(QMarginsF() + 3 + 4 * beat), 11, (color.rgb() & RGB_MASK) | 0x90000000U);
        }
        canvas.bar(bar, monster.hp / monster.maxHp, color.lighter(mayFlash ? 100 + qRound(35 * beat) : 100).rgb());
        QString name = toQt(state.kinds[monster.kind].name);
        if (plan != nullptr && plan->phases.size() > 1) {
            name = HudText::tr("%1 · phase %2").arg(name).arg(phase->number);
            for (const PhasePlan& later : plan->phases) {
                if (later.row.number > phase->number) {
                    canvas.panel(
                        {bar.left() + bar.width() * later.row.fromHpPercent / 100 - 1, bar.top(), 2, bar.height()}, 0,
                        0x90120E1A);
                }
            }
        }
        canvas.label(bar, name, 14);
        bar.translate(0, 26);
    }
}

QString waveTitle(WaveKind kind) {
    switch (kind) {
    case WaveKind::Boss: return HudText::tr("Boss wave %1");
    case WaveKind::Bonus: return HudText::tr("Bonus wave %1");
    case WaveKind::Survival: return HudText::tr("Survival wave %1");
    case WaveKind::Normal: break;
    }
    return HudText::tr("Wave %1");
}

void drawWaveBanner(Canvas& canvas, const RunState& state) {
    constexpr double shownSec = 2.5;
    const double leftSec = shownSec - secondsAt(state.fightTick());
    if (!state.isIn(WavePhase::Fight) || leftSec <= 0) {
        return;
    }
    const WaveRow& wave = state.wave->row;
    const QRectF box(canvas.area().left() + 20, std::max(128.0, canvas.area().height() * 0.24),
                     canvas.area().width() - 40, 40);
    canvas.painter().setOpacity(std::min(1.0, leftSec * 2));
    canvas.label(box, waveTitle(wave.kind).arg(wave.number), 32, wave.kind == WaveKind::Boss ? ink::red : ink::gold);
    canvas.label(box.translated(0, 30), toQt(wave.desc), 18);
    canvas.painter().setOpacity(1);
}

void drawCounts(Canvas& canvas, const PlayController& play) {
    const RunState& state = play.run()->state();
    QRectF line(canvas.area().right() - margin - 210, 20, 210, 22);
    const auto write = [&](const QString& text, double size, QRgb color) {
        canvas.tag(line, text, size, color, Qt::AlignRight);
        line.translate(0, 21);
    };
    if (play.showsThing()) {
        const WeaponRow* weapon = state.weapons.empty() ? nullptr : &state.weapons.front().stats;
        write(toQt(weapon == nullptr      ? state.kinds.front().name
                   : weapon->name.empty() ? weapon->id
                                          : weapon->name),
              20, ink::text);
        write(weapon != nullptr ? HudText::tr("Level %1").arg(state.weapons.front().level) : HudText::tr("practice"),
              16, ink::gold);
        return;
    }
    if (const Rehearsal* rehearsal = state.setup.rehearsal()) {
        write(rehearsal->pattern.empty() ? HudText::tr("Entry") : toQt(rehearsal->pattern), 20, ink::text);
        write(rehearsal->once ? HudText::tr("against a dummy") : HudText::tr("practice"), 16, ink::gold);
        write(state.invulnerable ? HudText::tr("invulnerable") : QString(), 14, ink::gold);
        return;
    }
    if (state.campaign || state.act > 1) {
        write(state.campaign ? HudText::tr("Act %1/%2").arg(state.act).arg(state.campaign->row.acts)
                             : HudText::tr("Act %1").arg(state.act),
              20, ink::gold);
    }
    const std::span<const WavePlan> waves = play.run()->data()->wavesOf(state.stage.id);
    if (!state.campaign || state.isIn(CampaignPhase::Fight)) {
        write(state.wave ? HudText::tr("Wave %1 / %2")
                               .arg(state.wave->row.number)
                               .arg(std::max(state.wave->row.number, waves.back().wave.number))
              : state.stage.name.empty() ? HudText::tr("Stage %1").arg(static_cast<int>(state.stage.id))
                                         : toQt(state.stage.name),
              18, ink::text);
        write(HudText::tr("%1 killed · %2 alive").arg(state.kills).arg(state.monsters.size()), 15, ink::text);
        if (const std::optional<int> target = state.wave ? state.wave->row.killTarget : std::nullopt) {
            write(HudText::tr("%1 / %n kill(s)", nullptr, *target).arg(state.kills - state.wave->killsBefore), 15,
                  ink::gold);
        }
    }
    const double speed = play.pacer().speed();
    const QStringList tools{play.isWatching() ? HudText::tr("Replay") : "",
                            play.botName().empty() ? "" : HudText::tr("%1 bot").arg(toQt(play.botName())),
                            state.invulnerable ? HudText::tr("invulnerable") : "",
                            play.presentation().options().muted ? HudText::tr("muted") : "",
                            speed != 1 ? QStringLiteral("%1×").arg(speed) : ""};
    write(listText(tools, " · "), 14, ink::gold);
}

} // namespace

void drawHud(Canvas& canvas, const PlayController& play, const Camera& camera) {
    const Run& run = *play.run();
    const RunState& state = run.state();
    const Settings& settings = run.data()->settings;
    if (run.canStep() && !state.setup.rehearsal()) {
        if (settings.minimap) {
            drawMinimap(canvas, run);
        }
        if (settings.edgeArrows) {
            drawEdgeArrows(canvas, run, camera);
        }
        drawUsePrompt(canvas, run, camera);
        drawAnnouncer(canvas, play);
    }
    drawVitals(canvas, run);
    drawCurrencies(canvas, state);
    if (!state.setup.rehearsal() && (run.canStep() || state.isOver())) {
        drawClock(canvas, state, settings);
    }
    if (run.canStep()) {
        const double goalsTop = state.fight().hasTimeLimit() && !state.world.overtimeSince ? 104 : 90;
        drawBossBars(canvas, run, drawGoals(canvas, state, goalsTop), play.presentation().options().flashes);
        drawWaveBanner(canvas, state);
        drawCaptions(canvas, play, camera);
        drawNotices(canvas, play, drawStatuses(canvas, state, {margin, 100}));
    }
    drawCounts(canvas, play);
    // A small view needs the room for the cards' buttons.
    if ((state.offer.empty() && !state.isShopping()) || canvas.area().height() > 520) {
        drawHoldings(canvas, run);
    }
    if (play.isBehindEdits()) {
        const QRectF notice(canvas.area().center().x() - 240, canvas.area().bottom() - 94, 480, 30);
        canvas.panel(notice, 8, 0xE0501818, ink::red, 1.5);
        canvas.label(notice.adjusted(10, 0, -10, 0),
                     HudText::tr("This stage has an error: playing its last valid data"), 16);
    }
}

void drawOverlays(Canvas& canvas, const PlayController& play, const Camera& camera, double frameCostMs) {
    const Run& run = *play.run();
    const RunState& state = run.state();
    const ViewOptions& options = play.presentation().options();
    QPainter& painter = canvas.painter();
    painter.save();
    painter.resetTransform();
    painter.setBrush(Qt::NoBrush);
    const auto circle = [&](Vec2 at, double metres, QRgb color, Qt::PenStyle style = Qt::SolidLine) {
        painter.setPen(QPen(QColor::fromRgba(color), 1, style));
        painter.drawEllipse(camera.toScreen(at), metres * camera.pixelsPerMetre, metres * camera.pixelsPerMetre);
    };
    if (options.spawnRing) {
        circle(camera.now(state.player), run.data()->settings.spawnMinDistance, ink::gold, Qt::DashLine);
        circle(camera.now(state.player), run.data()->settings.spawnMaxDistance, ink::gold, Qt::DashLine);
    }
    if (options.colliders) {
        circle(camera.now(state.player), state.player.radius, ink::green);
        for (const Monster& monster : state.monsters) {
            circle(camera.now(monster), monster.radius, monster.flying ? ink::gold : ink::red);
        }
        painter.setPen(QColor::fromRgba(ink::blue));
        const Terrain terrain = run.terrain();
        const Cell home = chunkOf(terrain.cellAt(state.player.position));
        for (int around = 0; around < 9; ++around) {
            for (const CellRect& box : terrain.boxesIn({home.x + around % 3 - 1, home.y + around / 3 - 1})) {
                painter.drawRect(QRectF(camera.toScreen(terrain.cornerOf({box.x, box.y})),
                                        QSizeF(box.width, box.height) * camera.pixelsPerMetre));
            }
        }
    }
    painter.restore();
    if (options.frameCost) {
        canvas.label({canvas.area().right() - margin - 300, 104, 300, 20},
                     HudText::tr("tick %1 ms · frame %2 ms")
                         .arg(play.pacer().tickCostMs(), 0, 'f', 3)
                         .arg(frameCostMs, 0, 'f', 1),
                     14, ink::gold, Qt::AlignRight);
    }
}

} // namespace hs::preview
