// The menus of a playtest build.
#include "core/base/text.h"
#include "core/model/feeling.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "preview/hud/menu.h"
#include "preview/hud/setup_tiles.h"
#include "preview/lobby.h"

namespace hs::preview {
namespace {

std::function<void()> wishFor(Lobby& lobby, Lobby::Wish wish) {
    return [&lobby, wish] { emit lobby.wished(wish); };
}

std::function<void()> turnToPage(Lobby& lobby, Lobby::Page page) {
    return [&lobby, page] { lobby.show(page); };
}

void drawLobbyVeil(Canvas& canvas) {
    QLinearGradient shade(canvas.area().topLeft(), canvas.area().bottomLeft());
    shade.setColorAt(0, QColor(16, 10, 34, 245));
    shade.setColorAt(1, QColor(8, 6, 16, 190));
    canvas.painter().fillRect(canvas.area(), shade);
}

/// The doll between some of the game's monsters.
void drawCast(Canvas& canvas, QPointF feet, const GameData& data, const DollRow& doll) {
    constexpr std::size_t mostShown = 6;
    const std::size_t shown = std::min(mostShown, data.monsters.size());
    for (std::size_t i = 0; i < shown; ++i) {
        const std::size_t rank = i / 2 + 1;
        const double x = feet.x() + (i % 2 == 0 ? -1 : 1) * (30 + 66 * static_cast<double>(rank));
        canvas.monster(
            {x - 28, feet.y() - 56, 56, 56},
            *std::next(data.monsters.begin(), static_cast<std::ptrdiff_t>(i * data.monsters.size() / shown)));
    }
    canvas.sprite({feet.x() - 42, feet.y() - 84, 84, 84}, doll.sprite);
}

/// What it is, and its picture.
std::pair<QString, const char*> aimOf(const GameData& data, const StageRow& stage) {
    const QString clock = QString::fromStdString(formatClock(static_cast<int>(stage.durationSec)));
    switch (stage.mode) {
    case StageMode::Waves: return {Menu::tr("Get through %1 waves").arg(data.wavesOf(stage.id).size()), "icon_coin"};
    case StageMode::Boss: return {Menu::tr("Kill the boss"), "icon_fang"};
    case StageMode::Kills: return {Menu::tr("Kill %1 monsters").arg(stage.killTarget), "icon_damage"};
    case StageMode::Defence: return {Menu::tr("Defend the objective"), "icon_shield"};
    case StageMode::Endless: return {Menu::tr("Last as long as you can"), "icon_horde"};
    case StageMode::Survival: break;
    }
    return {stage.hasTimeLimit() ? Menu::tr("Survive for %1").arg(clock) : Menu::tr("Kill every monster"),
            "icon_hourglass"};
}

Tile tileOfChoice(Lobby& lobby, const GameData& data, StageOrCampaign played) {
    const StageRow* stage =
        std::holds_alternative<StageId>(played) ? data.stages.find(std::get<StageId>(played)) : nullptr;
    const auto [aim, icon] =
        stage != nullptr
            ? aimOf(data, *stage)
            : std::pair<QString, const char*>(Menu::tr("A campaign of fights, shops and bosses"), "icon_book");
    const std::string& name = data.givenNameOf(played);
    const QString number = (stage != nullptr ? Menu::tr("Stage %1") : Menu::tr("Campaign %1")).arg(numberOf(played));
    return {.title = name.empty() ? number : QString::fromStdString(name),
            .icon = icon,
            .line = aim,
            .text = aim,
            .choose = [&lobby, played] { lobby.enter(played); },
            .note = name.empty() ? QString() : number};
}

} // namespace

void Menu::addColumn(const std::vector<Button>& buttons, double top, double width) {
    QRectF box(area_.center().x() - width / 2, top, width, 38);
    for (const Button& button : buttons) {
        items_.push_back({box, button.label, button.choose, button.key, button.enabled});
        box.translate(0, 44);
    }
}

Menu::Button Menu::noteButton() const {
    return {tr("Note (T)"), wishFor(*play_.lobby(), Lobby::Wish::Note)};
}

Menu::Button Menu::titleButton() const {
    return {tr("Leave"), turnToPage(*play_.lobby(), Lobby::Page::Title)};
}

void Menu::addTitle() {
    Lobby& lobby = *play_.lobby();
    const double top = area_.center().y() - 205;
    backdrop_.emplace_back(
        [&tables = data(), &doll = state().doll, title = lobby.title(), area = area_, top](Canvas& canvas) {
            drawLobbyVeil(canvas);
            canvas.label({30, top, area.width() - 60, 76}, title, 60, ink::gold);
            drawCast(canvas, {area.center().x(), top + 164}, tables, doll);
            canvas.paragraph({20, top + 362, area.width() - 40, 48},
                             tr("This is a playtest. Each run is recorded, and T adds a note at that moment.\nWhen you "
                                "are done, send back the files in the Results folder."),
                             16, ink::dim);
        });
    addColumn({{tr("Play"), lobby.choices().size() == 1 ? [&lobby] { lobby.enter(lobby.choices().front()); }
                                                        : turnToPage(lobby, Lobby::Page::Stages)},
               {tr("Options"), turnToPage(lobby, Lobby::Page::Options)},
               {tr("Open the Results folder"), wishFor(lobby, Lobby::Wish::Results)},
               {tr("Quit"), wishFor(lobby, Lobby::Wish::Quit)}},
              top + 182, 290);
}

void Menu::addCourses() {
    Lobby& lobby = *play_.lobby();
    identity_ = "courses";
    const QRectF inner = addSheet();
    TileGroup all;
    for (StageOrCampaign played : lobby.choices()) {
        Tile& tile = all.tiles.emplace_back(tileOfChoice(lobby, data(), played));
        if (const int number = static_cast<int>(all.tiles.size()); number <= 9) {
            tile.badge = QString::number(number);
            tile.key = Qt::Key_0 + number;
        }
    }
    const bool hasPages = addPages({all}, inner.adjusted(0, 10, 0, -44), lobby.leaf(),
                                   [&lobby](int leaf) { lobby.show(Lobby::Page::Stages, leaf); });
    backdrop_.emplace_back([inner, hasPages](Canvas& canvas) {
        canvas.label({inner.left(), hasPages ? inner.bottom() - 40 : inner.top(), inner.width() - 170, 36},
                     tr("Choose a stage"), 26, ink::gold, Qt::AlignLeft);
    });
    items_.push_back({{inner.right() - 156, inner.bottom() - 42, 150, 40},
                      tr("Back"),
                      turnToPage(lobby, Lobby::Page::Title),
                      Qt::Key_Escape});
}

void Menu::addOptions() {
    Lobby& lobby = *play_.lobby();
    identity_ = "options";
    const double top = area_.center().y() - 185;
    backdrop_.emplace_back([area = area_, top](Canvas& canvas) {
        drawLobbyVeil(canvas);
        canvas.label({20, top, area.width() - 40, 50}, tr("Options"), 36, ink::gold);
    });
    const ViewOptions now = play_.presentation().options();
    const auto setTo = [&play = play_](const ViewOptions& options) {
        return [&play, options] { play.presentation().setOptions(options); };
    };
    const auto toggle = [&](const QString& name, bool ViewOptions::* member) {
        ViewOptions changed = now;
        changed.*member = !(now.*member);
        return Button{(now.*member ? tr("%1: on") : tr("%1: off")).arg(name), setTo(changed)};
    };
    const int volume = now.muted ? 0 : now.volumePercent;
    ViewOptions louder = now;
    louder.muted = false;
    louder.volumePercent = volume == 100 ? 0 : (volume / 20 + 1) * 20;
    const bool isInRun = play_.phase() != PlayController::Phase::Ready;
    addColumn({{tr("Your name: %1").arg(lobby.tester()), wishFor(lobby, Lobby::Wish::Name)},
               {tr("Language: English"), wishFor(lobby, Lobby::Wish::Language)},
               {tr("Volume: %1%").arg(volume), setTo(louder)},
               toggle(tr("Screen shake"), &ViewOptions::shake),
               toggle(tr("Flashes"), &ViewOptions::flashes),
               {tr("Full screen (F11)"), wishFor(lobby, Lobby::Wish::FullScreen)},
               {tr("Back"), turnToPage(lobby, isInRun ? Lobby::Page::Game : Lobby::Page::Title), Qt::Key_Escape}},
              top + 62, 340);
}

void Menu::addLeaving() {
    identity_ = "leaving";
    QRectF panel(0, 0, std::min(area_.width() - 12, 790.0), 164);
    panel.moveCenter(area_.center());
    addPanel(panel, tr("Leave this run?"));
    addRating({panel.left() + 18, panel.top() + 56, panel.width() - 36, 36});
    addButtons({{tr("Back"), turnToPage(*play_.lobby(), Lobby::Page::Game), Qt::Key_Escape},
                {tr("Options"), turnToPage(*play_.lobby(), Lobby::Page::Options)},
                titleButton()},
               panel.bottom());
}

void Menu::addRating(const QRectF& row) {
    constexpr double questionWidth = 190;
    Lobby& lobby = *play_.lobby();
    backdrop_.emplace_back([row, isAnswered = lobby.felt().has_value()](Canvas& canvas) {
        canvas.label({row.topLeft(), QSizeF(questionWidth - 8, row.height())},
                     isAnswered ? tr("Thank you!") : tr("How hard did it feel?"), 18,
                     isAnswered ? ink::green : ink::gold, Qt::AlignLeft);
    });
    QStringList names;
    for (int felt = 1; felt <= feelingCount; ++felt) {
        names += QString::fromStdString(feelingText(felt));
    }
    addTabs(
        row.adjusted(questionWidth, 2, 6, -2), names, lobby.felt().value_or(0) - 1,
        [&lobby, &play = play_](int index) {
            // A key that was meant for the fight is no answer.
            if (lobby.page() == Lobby::Page::Leaving || play.presentation().resultShown() == 1) {
                lobby.rate(index + 1);
            }
        },
        true);
    firstSelected_ = feelingCount / 2;
}

} // namespace hs::preview
