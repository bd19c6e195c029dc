#include "core/game/rules/card_text.h"
#include "preview/menus/screens.h"
#include "preview/play/lobby.h"

namespace hs::preview::menus {
namespace {

void drawControls(Canvas& canvas, const QRectF& panel, const DollRow& doll, bool takesNotes) {
    std::vector<std::pair<QString, QString>> keys{
        {"W A S D", Menus::tr("or arrows")},
        {doll.canSprint ? "Shift" : "", Menus::tr("sprint")},
        {doll.canRoll ? "Space" : "", Menus::tr("roll")},
        {doll.canJump ? "F" : "", Menus::tr("jump")},
        {"E", Menus::tr("use")},
        {"Esc", Menus::tr("pause")},
        {"B", Menus::tr("build")},
        {takesNotes ? "T" : "M", takesNotes ? Menus::tr("note") : Menus::tr("mute")}};
    std::erase_if(keys, [](const auto& key) { return key.first.isEmpty(); });
    constexpr double pitch = 80;
    QRectF box(panel.center().x() - pitch * static_cast<double>(keys.size()) / 2 + 5, panel.top() + 14, pitch - 8, 28);
    for (const auto& [key, action] : keys) {
        canvas.panel(box, 6, 0xFF3A3756, 0x50FFFFFF, 1);
        canvas.label(box, key, 17);
        canvas.paragraph(box.translated(0, 29), action, 16, ink::dim);
        box.translate(pitch, 0);
    }
}

} // namespace

MenuItem buildButton(const Screen& screen) {
    return {Menus::tr("Build (B)"), [&play = screen.play] { play.showBuildPage(0); }, Qt::Key_B};
}

MenuItem setupButton(const Screen& screen) {
    return {Menus::tr("Set up (U)"), [&play = screen.play] { play.openSetup(); }, Qt::Key_U};
}

void layOutStart(Screen& screen) {
    const RunState& state = screen.state();
    const bool hasSetup = !state.setup.rehearsal() && hasChoices(screen.data(), state.deckRules());
    const QRectF panel(screen.area.center().x() - 330, screen.area.bottom() - (hasSetup ? 168 : 146), 660,
                       hasSetup ? 156 : 134);
    screen.addPanel(panel);
    const bool isPlaytest = screen.play.lobby() != nullptr;
    const QString loadout = hasSetup ? toQt(describeLoadout(screen.data(), state.deckRules(), state.loadout)) : "";
    screen.backdrop.emplace_back([=, &doll = state.doll](Canvas& canvas) {
        drawControls(canvas, panel, doll, isPlaytest);
        canvas.paragraph({panel.left() + 10, panel.top() + 72, panel.width() - 20, 24}, loadout, 16, ink::gold);
    });
    if (const QString note = screen.play.lateStart().note; !note.isEmpty()) {
        const QRectF above(panel.left(), panel.top() - 66, panel.width(), 58);
        screen.addPanel(above);
        screen.backdrop.emplace_back(
            [=](Canvas& canvas) { canvas.paragraph(above.adjusted(10, 6, -10, -4), note, 16, ink::gold); });
    }
    const MenuItem watch{
        Menus::tr("Watch a bot"),
        screen.playAs(screen.play.botName().empty() ? std::optional(screen.play.defaultBot()) : std::nullopt)};
    std::vector<MenuItem> buttons{{Menus::tr("Play"), screen.playAs("")}, isPlaytest ? titleButton(screen) : watch};
    if (hasSetup) {
        buttons.push_back(setupButton(screen));
    }
    screen.addButtons(buttons, panel.bottom());
}

/// The panel is low in the view: a pause is for looking at the fight, and for stepping through it.
void layOutPause(Screen& screen) {
    const QRectF panel(screen.area.center().x() - 340, screen.area.bottom() - 118, 680, 106);
    const bool hasBot = !screen.play.botName().empty();
    screen.addPanel(panel, Menus::tr("Paused"));
    if (Lobby* lobby = screen.play.lobby()) {
        screen.addButtons({{Menus::tr("Resume"), screen.playAs(std::nullopt)},
                           noteButton(screen),
                           buildButton(screen),
                           {Menus::tr("Options"), [lobby] { lobby->show(Lobby::Page::Options); }},
                           {Menus::tr("Leave"), [lobby] { lobby->show(Lobby::Page::Leaving); }}},
                          panel.bottom(), 132);
        return;
    }
    screen.addButtons({{Menus::tr("Resume"), screen.playAs(std::nullopt)},
                       {Menus::tr("Restart"), [&play = screen.play] { play.restart(); }},
                       {hasBot ? Menus::tr("Take over") : Menus::tr("Let a bot play"),
                        screen.playAs(hasBot ? "" : screen.play.defaultBot())},
                       buildButton(screen)},
                      panel.bottom(), 164);
}

} // namespace hs::preview::menus
