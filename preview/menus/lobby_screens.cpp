#include "core/model/feeling.h"
#include "preview/menus/screens.h"
#include "preview/menus/tiles.h"
#include "preview/play/lobby.h"

namespace hs::preview::menus {
namespace {

using Page = Lobby::Page;
using Request = Lobby::Request;

std::function<void()> actionOf(Lobby& lobby, Request request) {
    return [&lobby, request] { emit lobby.requested(request); };
}

std::function<void()> actionOf(Lobby& lobby, Page page) {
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

/// The stage's goal in words, and its icon.
std::pair<QString, const char*> goalOf(const GameData& data, const StageRow& stage) {
    const QString clock = clockText(static_cast<int>(stage.durationSec));
    const auto waves = static_cast<int>(data.wavesOf(stage.id).size());
    switch (stage.mode) {
    case StageMode::Waves: return {Menus::tr("Get through %n wave(s)", nullptr, waves), "icon_coin"};
    case StageMode::Boss: return {Menus::tr("Kill the boss"), "icon_fang"};
    case StageMode::Kills: return {Menus::tr("Kill %n monster(s)", nullptr, stage.killTarget), "icon_damage"};
    case StageMode::Defence: return {Menus::tr("Defend the objective"), "icon_shield"};
    case StageMode::Endless: return {Menus::tr("Last as long as you can"), "icon_horde"};
    case StageMode::Survival: break;
    }
    return {stage.hasTimeLimit() ? Menus::tr("Survive for %1").arg(clock) : Menus::tr("Kill every monster"),
            "icon_hourglass"};
}

Tile tileOfChoice(Lobby& lobby, const GameData& data, StageOrCampaign played) {
    const StageRow* stage =
        std::holds_alternative<StageId>(played) ? data.stages.find(std::get<StageId>(played)) : nullptr;
    const auto [goal, icon] =
        stage != nullptr
            ? goalOf(data, *stage)
            : std::pair<QString, const char*>(Menus::tr("A campaign of fights, shops and bosses"), "icon_book");
    const std::string& name = data.givenNameOf(played);
    const QString number = (stage != nullptr ? Menus::tr("Stage %1") : Menus::tr("Campaign %1")).arg(numberOf(played));
    return {.title = name.empty() ? number : toQt(name),
            .icon = icon,
            .line = goal,
            .text = goal,
            .choose = [&lobby, played] { lobby.enter(played); },
            .note = name.empty() ? QString() : number};
}

} // namespace

MenuItem noteButton(const Screen& screen) {
    return {Menus::tr("Note (T)"), actionOf(*screen.play.lobby(), Request::Note)};
}

MenuItem titleButton(const Screen& screen) {
    return {Menus::tr("Leave"), actionOf(*screen.play.lobby(), Page::Title)};
}

void layOutTitle(Screen& screen) {
    Lobby& lobby = *screen.play.lobby();
    const double top = screen.area.center().y() - 205;
    screen.backdrop.emplace_back([&data = screen.data(), &doll = screen.state().doll, &lobby, top](Canvas& canvas) {
        drawLobbyVeil(canvas);
        canvas.label({30, top, canvas.area().width() - 60, 76}, lobby.title(), 60, ink::gold);
        drawCast(canvas, {canvas.area().center().x(), top + 164}, data, doll);
        canvas.paragraph(
            {20, top + 362, canvas.area().width() - 40, 48},
            Menus::tr("This is a playtest. Each run is recorded, and T adds a note at that moment.\nWhen you "
                      "are done, send back the files in the Results folder."),
            16, ink::dim);
    });
    screen.addColumn(
        {{Menus::tr("Play"), lobby.choices().size() == 1 ? [&lobby] { lobby.enter(lobby.choices().front()); }
                                                         : actionOf(lobby, Page::Stages)},
         {Menus::tr("Options"), actionOf(lobby, Page::Options)},
         {Menus::tr("Open the Results folder"), actionOf(lobby, Request::Results)},
         {Menus::tr("Quit"), actionOf(lobby, Request::Quit)}},
        top + 182, 290);
}

void layOutStageList(Screen& screen) {
    Lobby& lobby = *screen.play.lobby();
    screen.identity = "stages";
    const QRectF inner = addSheet(screen);
    TileGroup all;
    for (StageOrCampaign played : lobby.choices()) {
        Tile& tile = all.tiles.emplace_back(tileOfChoice(lobby, screen.data(), played));
        if (const int number = static_cast<int>(all.tiles.size()); number <= 9) {
            tile.badge = QString::number(number);
            tile.key = Qt::Key_0 + number;
        }
    }
    const bool hasPages = addPages(screen, {all}, inner.adjusted(0, 10, 0, -44), lobby.listPage(),
                                   [&lobby](int listPage) { lobby.show(Page::Stages, listPage); });
    screen.backdrop.emplace_back([inner, hasPages](Canvas& canvas) {
        canvas.label({inner.left(), hasPages ? inner.bottom() - 40 : inner.top(), inner.width() - 170, 36},
                     Menus::tr("Choose a stage"), 26, ink::gold, Qt::AlignLeft);
    });
    screen.items.push_back({Menus::tr("Back"), actionOf(lobby, Page::Title), Qt::Key_Escape, true,
                            QRectF(inner.right() - 156, inner.bottom() - 42, 150, 40)});
}

void layOutOptions(Screen& screen) {
    Lobby& lobby = *screen.play.lobby();
    screen.identity = "options";
    const double top = screen.area.center().y() - 185;
    screen.backdrop.emplace_back([top](Canvas& canvas) {
        drawLobbyVeil(canvas);
        canvas.label({20, top, canvas.area().width() - 40, 50}, Menus::tr("Options"), 36, ink::gold);
    });
    const ViewOptions now = screen.play.presentation().options();
    const auto setTo = [&play = screen.play](const ViewOptions& options) {
        return [&play, options] { play.presentation().setOptions(options); };
    };
    const auto toggle = [&](const QString& name, bool ViewOptions::* member) {
        ViewOptions changed = now;
        changed.*member = !(now.*member);
        return MenuItem{(now.*member ? Menus::tr("%1: on") : Menus::tr("%1: off")).arg(name), setTo(changed)};
    };
    const int volume = now.muted ? 0 : now.volumePercent;
    ViewOptions louder = now;
    louder.muted = false;
    louder.volumePercent = volume == 100 ? 0 : (volume / 20 + 1) * 20;
    const bool isInRun = screen.play.phase() != PlayController::Phase::Ready;
    screen.addColumn({{Menus::tr("Your name: %1").arg(lobby.tester()), actionOf(lobby, Request::Name)},
                      {Menus::tr("Language: English"), actionOf(lobby, Request::Language)},
                      {Menus::tr("Volume: %1%").arg(volume), setTo(louder)},
                      toggle(Menus::tr("Screen shake"), &ViewOptions::shake),
                      toggle(Menus::tr("Flashes"), &ViewOptions::flashes),
                      {Menus::tr("Full screen (F11)"), actionOf(lobby, Request::FullScreen)},
                      {Menus::tr("Back"), actionOf(lobby, isInRun ? Page::Game : Page::Title), Qt::Key_Escape}},
                     top + 62, 340);
}

void layOutLeaving(Screen& screen) {
    screen.identity = "leaving";
    const QRectF panel = screen.centredBox({790, 164}, {12, 0});
    screen.addPanel(panel, Menus::tr("Leave this run?"));
    addRating(screen, {panel.left() + 18, panel.top() + 56, panel.width() - 36, 36});
    screen.addButtons({{Menus::tr("Back"), actionOf(*screen.play.lobby(), Page::Game), Qt::Key_Escape},
                       {Menus::tr("Options"), actionOf(*screen.play.lobby(), Page::Options)},
                       titleButton(screen)},
                      panel.bottom());
}

void addRating(Screen& screen, const QRectF& row) {
    constexpr double questionWidth = 190;
    Lobby& lobby = *screen.play.lobby();
    screen.backdrop.emplace_back([row, isAnswered = lobby.felt().has_value()](Canvas& canvas) {
        canvas.label({row.topLeft(), QSizeF(questionWidth - 8, row.height())},
                     isAnswered ? Menus::tr("Thank you!") : Menus::tr("How hard did it feel?"), 18,
                     isAnswered ? ink::green : ink::gold, Qt::AlignLeft);
    });
    QStringList names;
    for (int felt = 1; felt <= feelingCount; ++felt) {
        names += toQt(feelingText(felt));
    }
    addTabs(
        screen, row.adjusted(questionWidth, 2, 6, -2), names, lobby.felt().value_or(0) - 1,
        [&lobby, &play = screen.play](int index) {
            // While the result fades in, a key was probably meant for the fight.
            if (lobby.page() == Page::Leaving || play.presentation().resultOpacity() == 1) {
                lobby.rate(index + 1);
            }
        },
        true);
    screen.firstSelected = feelingCount / 2;
}

} // namespace hs::preview::menus
