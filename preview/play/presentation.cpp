#include "preview/play/presentation.h"

#include "core/base/overloaded.h"
#include "core/game/run/run.h"
#include "preview/audio/synth.h"

#include <algorithm>

namespace hs::preview {

void ScreenEffects::update(const Run& run) {
    constexpr double easing = 0.04; // The share of the remaining difference that each tick removes.
    constexpr double rumbleMetres = 0.14;
    const RunState& state = run.state();
    ScreenEffects wanted;
    for (const BossFight& fight : state.bosses) {
        if (state.findMonster(fight.monster) != nullptr) {
            wanted = {std::max(wanted.dimming, fight.look.dimming), fight.look.floorCracks ? 1 : wanted.floorCracks,
                      std::max(wanted.vignette, fight.look.vignette)};
        }
    }
    for (const auto part : {&ScreenEffects::dimming, &ScreenEffects::floorCracks, &ScreenEffects::vignette}) {
        this->*part += (wanted.*part - this->*part) * (state.setup.rehearsal() && state.tick <= 1 ? 1 : easing);
    }
    const bool rumbles = std::ranges::any_of(state.monsters, [&](const Monster& monster) {
        return monster.entersAt >= state.tick && state.isFromEvent(monster, EventKind::Rumble);
    });
    shakeMetres = std::max(shakeMetres * 0.92, rumbles ? rumbleMetres : 0);
    for (const Event& happened : run.events()) {
        if (const auto* impact = std::get_if<event::Impact>(&happened)) {
            shakeMetres = std::max<double>(shakeMetres, impact->shake);
        }
    }
    shakeMetres = state.isFighting() || state.isOver() ? shakeMetres : 0;
}

void Presentation::setOptions(const ViewOptions& options) {
    options_ = options;
    const double volume = options.muted ? 0 : options.volumePercent / 100.0;
    mixer_.setGain(volume * volume); // Squared, which is closer to perceived loudness.
    emit optionsChanged();
}

void Presentation::reset() {
    particles_ = {};
    notices_ = {};
    screenEffects_ = {};
    ticksAfterEnd_ = 0;
}

void Presentation::showTick(const Run& run) {
    particles_.update(run);
    notices_.update(run);
    screenEffects_.update(run);
    playSounds(run);
    followMusic(&run);
}

void Presentation::followMusic(const Run* run) {
    if (run == nullptr) {
        mixer_.setMusic(nullptr, 0);
        return;
    }
    const RunState& state = run->state();
    const std::string& name = !state.bosses.empty() && !state.bosses.front().phase.music.empty()
                                  ? state.bosses.front().phase.music
                                  : state.stage.music;
    mixer_.setMusic(state.isOver() || state.setup.rehearsal() ? nullptr : soundNamed(run->data()->assets, name),
                    run->data()->settings.musicFadeSec);
}

void Presentation::playSounds(const Run& run) {
    const Settings& settings = run.data()->settings;
    const auto play = [&](const std::string& name) { mixer_.play(soundNamed(run.data()->assets, name)); };
    const auto hear = Overloaded{
        [&](const event::Hit&) { play(settings.hitSound); },
        [&](const event::Hurt&) { play(settings.hurtSound); },
        [&](const event::Pickup&) { play(settings.pickupSound); },
        [&](const event::LevelUp&) { play(settings.levelUpSound); },
        [&](const event::Evolved&) { play(settings.levelUpSound); },
        [&](const event::Warn&) { play(settings.warningSound); },
        [&](const event::Swing& swing) {
            if (swing.look == event::Swing::Look::Blast ||
                (swing.look == event::Swing::Look::Circle && swing.source.hostile)) {
                play(settings.blastSound);
            }
        },
        [&](const event::Impact& impact) { play(impact.sound); },
        [&](const event::Announce& line) { play(line.sound); },
        [&](const event::ObjectiveHurt&) { play(settings.hitSound); },
        [&](const event::Used& used) {
            play(used.outcome == event::Used::Outcome::Paid ? settings.levelUpSound : settings.pickupSound);
        },
        [](const auto&) {},
    };
    for (const Event& happened : run.events()) {
        std::visit(hear, happened);
    }
}

double Presentation::resultOpacity() const {
    constexpr double hiddenTicks = 30;
    constexpr double fadeTicks = 30;
    return std::clamp((ticksAfterEnd_ - hiddenTicks) / fadeTicks, 0.0, 1.0);
}

} // namespace hs::preview
