#include "core/balance/batch.h"
#include "core/game/rules/card_text.h"
#include "core/model/rows/monster_row.h"
#include "preview/menus/screens.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace hs::preview::menus {
namespace {

constexpr double damageLineHeight = 24;

/// Draws the icon of a monster, or of whatever of the player's dealt damage, and returns its name.
QString drawDamageIcon(Canvas& canvas, const QRectF& box, const GameData& data, const std::string& id, bool ofMonster) {
    if (const MonsterRow* monster = ofMonster ? data.monsters.find(id) : nullptr) {
        canvas.monster(box, *monster);
        return toQt(monster->name);
    }
    const DamageSource source = ofMonster ? DamageSource{id, {}} : sourceOfDamage(data, id);
    if (!source.icon.empty()) {
        canvas.sprite(box, source.icon);
    }
    return toQt(source.title);
}

/// Largest first. What does not fit is summed in the last line.
void drawDamageList(Canvas& canvas, const QRectF& box, const QString& title,
                    const std::map<std::string, double>& amounts, const GameData& data, bool ofMonsters, QRgb color) {
    std::vector<std::pair<std::string, double>> lines(amounts.begin(), amounts.end());
    std::ranges::stable_sort(lines, [](const auto& a, const auto& b) { return a.second > b.second; });
    if (const auto most = static_cast<std::size_t>(std::max(2.0, box.height() / damageLineHeight - 1));
        lines.size() > most) {
        const double rest = std::accumulate(lines.begin() + static_cast<std::ptrdiff_t>(most) - 1, lines.end(), 0.0,
                                            [](double sum, const auto& line) { return sum + line.second; });
        lines[most - 1] = {Menus::tr("%n other(s)", nullptr, static_cast<int>(lines.size() - most + 1)).toStdString(),
                           rest};
        lines.resize(most);
    }
    QRectF line(box.topLeft(), QSizeF(box.width(), damageLineHeight - 2));
    canvas.label(line, title, 15, ink::dim, Qt::AlignLeft);
    if (lines.empty()) {
        canvas.paragraph(line.translated(0, damageLineHeight), Menus::tr("None"), 15, ink::faint, alignLeft);
    }
    for (const auto& [id, amount] : lines) {
        line.translate(0, damageLineHeight);
        const QRectF bar = line.adjusted(damageLineHeight, 0, 0, 0);
        const double share = std::min(1.0, amount / std::max(1e-9, lines.front().second));
        canvas.panel({bar.topLeft(), QSizeF(std::max(2.0, bar.width() * share), bar.height())}, 4,
                     (color & RGB_MASK) | 0x58000000U);
        const QRectF icon(line.topLeft(), QSizeF(line.height(), line.height()));
        const QString name = drawDamageIcon(canvas, icon, data, id, ofMonsters);
        canvas.label(bar.adjusted(5, 0, -54, 0), name, 14, ink::text, Qt::AlignLeft);
        canvas.label(bar.adjusted(bar.width() - 56, 0, -3, 0), QLocale().toString(amount, 'f', 0), 14, ink::text,
                     Qt::AlignRight);
    }
}

QString resultTitle(const RunState& state) {
    const WorldState& world = state.world;
    if (state.stage.mode == StageMode::Endless && !state.campaign) {
        return Menus::tr("Survived %1").arg(clockText(state.tick / ticksPerSec));
    }
    if (world.overtimeSince) {
        return Menus::tr("Stage cleared, with %1 of overtime")
            .arg(clockText((state.tick - *world.overtimeSince) / ticksPerSec));
    }
    if (state.result != RunResult::Fail) {
        return state.result != RunResult::Clear ? Menus::tr("Out of time")
               : state.campaign                 ? Menus::tr("Run clear!")
                                                : Menus::tr("Stage cleared");
    }
    if (state.player.hp > 0 && world.objective) {
        return Menus::tr("The objective has fallen");
    }
    if (state.player.hp > 0 && state.stage.mode == StageMode::Kills) {
        return Menus::tr("Only %1 of %n kill(s)", nullptr, state.stage.killTarget).arg(world.kills);
    }
    if (state.player.hp > 0) {
        return state.wave ? Menus::tr("The boss outlived wave %1").arg(state.wave->row.number)
                          : Menus::tr("The boss outlived the clock");
    }
    return state.campaign ? Menus::tr("Defeated in act %1").arg(state.act)
           : state.wave   ? Menus::tr("Defeated in wave %1").arg(state.wave->row.number)
                          : Menus::tr("Defeated");
}

} // namespace

void layOutResult(Screen& screen) {
    const RunState& state = screen.state();
    const GameData& data = screen.data();
    const auto lines = static_cast<double>(std::max(
        {state.damage.dealtBy.size(), state.damage.dealtTo.size(), state.damage.takenFrom.size(), std::size_t{1}}));
    const double ratingHeight = screen.play.lobby() != nullptr ? 48 : 0;
    const double width = std::min(screen.area.width() - 16, 800.0);
    const double height =
        std::min(screen.area.height() - 76, 164 + ratingHeight + damageLineHeight * (std::min(lines, 10.0) + 1));
    const QRectF panel(screen.area.center().x() - width / 2, std::max(68.0, screen.area.center().y() - height / 2 + 20),
                       width, height);
    screen.opacity = screen.play.presentation().resultOpacity();
    screen.addPanel(panel, resultTitle(state),
                    state.result == RunResult::Clear         ? ink::green
                    : state.stage.mode == StageMode::Endless ? ink::gold
                                                             : ink::red);

    const QString facts = Menus::tr("%1 played · %2 killed · level %3 · seed %4 · digest %5")
                              .arg(clockText(state.tick / ticksPerSec))
                              .arg(state.kills)
                              .arg(state.player.level)
                              .arg(static_cast<qulonglong>(state.setup.seed))
                              .arg(toQt(digestText(state)));
    const ProfileAccount& account = screen.play.account();
    const Earnings earned = account.pays() ? account.paid() : earningsOf(data, state);
    const QString earnings = Menus::tr("Contract points +%1 · diamonds +%2").arg(earned.points).arg(earned.diamonds);
    const QString pay = earned.points + earned.diamonds == 0 ? QString()
                        : account.pays()
                            ? earnings
                            : Menus::tr("%1 (not kept: a bot played, or the profile is bypassed)").arg(earnings);
    screen.backdrop.emplace_back([&state, &data, panel, facts, pay, ratingHeight](Canvas& canvas) {
        canvas.paragraph({panel.left() + 10, panel.top() + 46, panel.width() - 20, 20}, facts, 15, ink::dim);
        canvas.label({panel.left() + 10, panel.top() + 68, panel.width() - 20, 22}, pay, 17, ink::gold);
        const QRectF column(panel.left() + 18, panel.top() + 96, (panel.width() - 36 - 32) / 3,
                            panel.height() - 160 - ratingHeight);
        drawDamageList(canvas, column, Menus::tr("Damage by source"), state.damage.dealtBy, data, false, ink::gold);
        drawDamageList(canvas, column.translated(column.width() + 16, 0), Menus::tr("Dealt to"), state.damage.dealtTo,
                       data, true, ink::blue);
        drawDamageList(canvas, column.translated(2 * column.width() + 32, 0), Menus::tr("Taken from"),
                       state.damage.takenFrom, data, true, ink::red);
    });
    const auto newSeed = [&play = screen.play] { play.restartWithNewSeed(); };
    std::vector<MenuItem> buttons{{Menus::tr("Play again"), [&play = screen.play] { play.restart(); }},
                                  {Menus::tr("New seed"), newSeed},
                                  buildButton(screen)};
    if (screen.play.lobby() != nullptr) {
        addRating(screen, {panel.left() + 18, panel.bottom() - 102, panel.width() - 36, 36});
        buttons = {{Menus::tr("Play again"), newSeed}, noteButton(screen), buildButton(screen), titleButton(screen)};
    } else if (hasChoices(data, state.deckRules())) {
        buttons.insert(buttons.end() - 1, setupButton(screen));
    }
    screen.addButtons(buttons, panel.bottom(), 164);
}

} // namespace hs::preview::menus
