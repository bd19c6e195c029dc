// The end of a run: how it went, what it paid, and its damage by weapon and by monster.
#include "core/balance/batch.h"
#include "core/base/text.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "preview/hud/menu.h"
#include "preview/hud/setup_tiles.h"
#include "preview/lobby.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace hs::preview {
namespace {

constexpr double damageLineHeight = 24;

void drawDamageIcon(Canvas& canvas, const QRectF& box, const GameData& data, const std::string& id, bool ofMonster,
                    QString& name) {
    const MonsterRow* monster = ofMonster ? data.monsters.find(id) : nullptr;
    if (const WeaponRow* weapon = ofMonster ? nullptr : data.weapons.find(id)) {
        canvas.sprite(box, weapon->icon);
        name = QString::fromStdString(weaponTitle(data, id));
    } else if (monster != nullptr) {
        canvas.monster(box, *monster);
        name = QString::fromStdString(monster->name);
    } else if (const auto* holder =
                   std::ranges::find_if(allHolders, [&](Holder any) { return data.find(any, id) != nullptr; });
               !ofMonster && holder != allHolders.end()) {
        const Face face = *faceOf(data, *holder, id);
        canvas.sprite(box, face.icon);
        name = QString::fromStdString(face.title);
    }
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
        lines[most - 1] = {Menu::tr("%1 others").arg(lines.size() - most + 1).toStdString(), rest};
        lines.resize(most);
    }
    QRectF line(box.topLeft(), QSizeF(box.width(), damageLineHeight - 2));
    canvas.label(line, title, 15, ink::dim, Qt::AlignLeft);
    if (lines.empty()) {
        canvas.paragraph(line.translated(0, damageLineHeight), Menu::tr("None"), 15, ink::faint,
                         Qt::AlignLeft | Qt::AlignVCenter);
    }
    for (const auto& [id, amount] : lines) {
        line.translate(0, damageLineHeight);
        const QRectF bar = line.adjusted(damageLineHeight, 0, 0, 0);
        canvas.panel({bar.topLeft(),
                      QSizeF(std::max(2.0, bar.width() * std::min(1.0, amount / std::max(1e-9, lines.front().second))),
                             bar.height())},
                     4, (color & RGB_MASK) | 0x58000000U);
        QString name = QString::fromStdString(id);
        drawDamageIcon(canvas, {line.topLeft(), QSizeF(line.height(), line.height())}, data, id, ofMonsters, name);
        canvas.label(bar.adjusted(5, 0, -54, 0), name, 14, ink::text, Qt::AlignLeft);
        canvas.label(bar.adjusted(bar.width() - 56, 0, -3, 0), QLocale().toString(amount, 'f', 0), 14, ink::text,
                     Qt::AlignRight);
    }
}

QString resultTitle(const RunState& state) {
    const auto clockOf = [](Tick ticks) { return QString::fromStdString(formatClock(ticks / ticksPerSec)); };
    const WorldState& world = state.world;
    if (state.stage.mode == StageMode::Endless && !state.campaign) {
        return Menu::tr("Survived %1").arg(clockOf(state.tick));
    }
    if (world.overtimeSince) {
        return Menu::tr("Stage cleared, with %1 of overtime").arg(clockOf(state.tick - *world.overtimeSince));
    }
    if (state.result != RunResult::Fail) {
        return state.result != RunResult::Clear ? Menu::tr("Out of time")
               : state.campaign                 ? Menu::tr("Run clear!")
                                                : Menu::tr("Stage cleared");
    }
    if (state.player.hp > 0 && world.objective) {
        return Menu::tr("The objective has fallen");
    }
    if (state.player.hp > 0 && state.stage.mode == StageMode::Kills) {
        return Menu::tr("Only %1 of %2 kills").arg(world.kills).arg(state.stage.killTarget);
    }
    if (state.player.hp > 0) {
        return state.wave ? Menu::tr("The boss outlived wave %1").arg(state.wave->row.number)
                          : Menu::tr("The boss outlived the clock");
    }
    return state.campaign ? Menu::tr("Defeated in act %1").arg(state.act)
           : state.wave   ? Menu::tr("Defeated in wave %1").arg(state.wave->row.number)
                          : Menu::tr("Defeated");
}

} // namespace

void Menu::addResult() {
    const RunState& now = state();
    const auto lines = static_cast<double>(
        std::max({now.damage.dealtBy.size(), now.damage.dealtTo.size(), now.damage.takenFrom.size(), std::size_t{1}}));
    const double ratingHeight = play_.lobby() != nullptr ? 48 : 0;
    const double width = std::min(area_.width() - 16, 800.0);
    const double height =
        std::min(area_.height() - 76, 164 + ratingHeight + damageLineHeight * (std::min(lines, 10.0) + 1));
    const QRectF panel(area_.center().x() - width / 2, std::max(68.0, area_.center().y() - height / 2 + 20), width,
                       height);
    opacity_ = play_.presentation().resultShown();
    addPanel(panel, resultTitle(now),
             now.result == RunResult::Clear         ? ink::green
             : now.stage.mode == StageMode::Endless ? ink::gold
                                                    : ink::red);

    const QString facts = tr("%1 played · %2 killed · level %3 · seed %4 · digest %5")
                              .arg(QString::fromStdString(formatClock(now.tick / ticksPerSec)))
                              .arg(now.kills)
                              .arg(now.player.level)
                              .arg(static_cast<qulonglong>(now.setup.seed))
                              .arg(QString::fromStdString(digestText(now)));
    const Earnings earned = play_.account().pays() ? play_.account().paid() : earningsOf(data(), now);
    const QString earnings = tr("Contract points +%1 · diamonds +%2").arg(earned.points).arg(earned.diamonds);
    const QString pay = earned.points + earned.diamonds == 0 ? QString()
                        : play_.account().pays()
                            ? earnings
                            : tr("%1 (not kept: a bot played, or the profile is bypassed)").arg(earnings);
    backdrop_.emplace_back([&now, &tables = data(), panel, facts, pay, ratingHeight](Canvas& canvas) {
        canvas.paragraph({panel.left() + 10, panel.top() + 46, panel.width() - 20, 20}, facts, 15, ink::dim);
        canvas.label({panel.left() + 10, panel.top() + 68, panel.width() - 20, 22}, pay, 17, ink::gold);
        const QRectF column(panel.left() + 18, panel.top() + 96, (panel.width() - 36 - 32) / 3,
                            panel.height() - 160 - ratingHeight);
        drawDamageList(canvas, column, tr("Damage by weapon"), now.damage.dealtBy, tables, false, ink::gold);
        drawDamageList(canvas, column.translated(column.width() + 16, 0), tr("Dealt to"), now.damage.dealtTo, tables,
                       true, ink::blue);
        drawDamageList(canvas, column.translated(2 * column.width() + 32, 0), tr("Taken from"), now.damage.takenFrom,
                       tables, true, ink::red);
    });
    if (play_.lobby() != nullptr) {
        addRating({panel.left() + 18, panel.bottom() - 102, panel.width() - 36, 36});
        addButtons({{tr("Play again"), [&play = play_] { play.restartWithNewSeed(); }},
                    noteButton(),
                    buildButton(),
                    titleButton()},
                   panel.bottom(), 164);
        return;
    }
    std::vector<Button> buttons{{tr("Play again"), [&play = play_] { play.restart(); }},
                                {tr("New seed"), [&play = play_] { play.restartWithNewSeed(); }}};
    if (hasChoices(data(), now.deckRules())) {
        buttons.push_back(setupButton());
    }
    buttons.push_back(buildButton());
    addButtons(buttons, panel.bottom(), 164);
}

} // namespace hs::preview
