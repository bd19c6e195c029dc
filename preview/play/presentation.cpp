#include "preview/play/presentation.h"

#include "core/base/overloaded.h"
#include "core/game/run/run.h"
#include "preview/audio/synth.h"
#include "preview/common/palette.h"

#include <algorithm>
#include <variant>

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
        } else if (const auto* pickup = std::get_if<event::Pickup>(&happened); pickup != nullptr && pickup->drop) {
            showPickup(run, state.drops[*pickup->drop]);
        } else if (std::holds_alternative<event::Revived>(happened)) {
            flash = 0.5;
            flashColor = QColor(255, 236, 170);
            revivedUntil = state.player.invulnerableUntil;
        }
    }
    // While a menu waits, no tick would fade them.
    flash = run.canStep() ? flash * 0.88 : 0;
    haze = !state.isFighting() ? 0 : state.tick < hazeUntil ? std::min(1.0, haze + 0.08) : haze * 0.93;
    shakeMetres = state.isFighting() || state.isOver() ? shakeMetres : 0;
}

void ScreenEffects::showPickup(const Run& run, const DropRow& drop) {
    if (drop.kind == EffectKind::Damage) {
        flash = 0.75;
        flashColor = QColor(255, 238, 205);
        shakeMetres = std::max(shakeMetres, 0.3);
    } else if (drop.kind == EffectKind::Status || drop.kind == EffectKind::Magnet) {
        const StatusRow* status = drop.kind == EffectKind::Status ? run.data()->statuses.find(drop.status) : nullptr;
        hazeColor = colorOf(*run.data(), drop);
        hazeUntil = run.state().tick + tickAt(status != nullptr ? status->durationSec : 0.15);
    }
}

void Presentation::setOptions(const ViewOptions& options) {
    options_ = options;
    const double volume = options.muted ? 0 : options.volumePercent / 100.0;
    mixer_.setGain(volume * volume); // Squared, which is closer to perceived loudness.
    emit optionsChanged();
}

void Presentation::reset() {
    particles_ = {};
    swings_ = {};
    quietUntil_.clear();
    notices_ = {};
    screenEffects_ = {};
    ticksAfterEnd_ = 0;
}

void Presentation::showTick(const Run& run) {
    particles_.update(run);
    swings_.update(run);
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
    const RunState& state = run.state();
    const auto play = [&](const std::string& name) { mixer_.play(soundNamed(run.data()->assets, name)); };
    // For what a crowd does all the time, which would otherwise be one unbroken noise.
    const auto playSparingly = [&](const std::string& name, double gapSec, double level = 1) {
        if (Tick& until = quietUntil_[name]; state.tick >= until) {
            until = state.tick + tickAt(gapSec);
            mixer_.play(soundNamed(run.data()->assets, name), level);
        }
    };
    const auto hear = Overloaded{
        [&](const event::Hit& hit) {
            if (!hit.status && hit.damage > 0) {
                playSparingly(settings.hitSound, 0.05);
            }
        },
        [&](const event::Hurt& hurt) {
            if (!hurt.status) {
                play(settings.hurtSound);
            }
        },
        [&](const event::Pickup& pickup) {
            const bool isRare = pickup.kind == OrbKind::Effect && pickup.drop;
            play(isRare && settings.pickupSound == "pickup" ? "power_up" : settings.pickupSound);
            if (isRare && state.drops[*pickup.drop].kind == EffectKind::Damage) {
                play(settings.blastSound);
            }
        },
        [&](const event::Revived&) { play(settings.levelUpSound == "level_up" ? "revive" : settings.levelUpSound); },
        [&](const event::LevelUp&) { play(settings.levelUpSound); },
        [&](const event::Evolved&) { play(settings.levelUpSound); },
        [&](const event::Warn&) { playSparingly(settings.warningSound, 0.3); },
        [&](const event::Swing& swing) {
            if (swing.look == event::Swing::Look::Blast ||
                (swing.look == event::Swing::Look::Circle && swing.source.hostile)) {
                playSparingly(settings.blastSound, 0.3, swing.source.hostile ? 1 : 0.15);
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
