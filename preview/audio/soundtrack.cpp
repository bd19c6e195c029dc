#include "preview/audio/soundtrack.h"

#include "core/base/overloaded.h"
#include "core/model/game_data.h"
#include "preview/audio/synth.h"

namespace hs::preview {

void followMusic(const Run* run, Mixer& mixer) {
    if (run == nullptr) {
        mixer.setMusic(nullptr, 0);
        return;
    }
    const RunState& state = run->state();
    const std::string& name = !state.bosses.empty() && !state.bosses.front().phase.music.empty()
                                  ? state.bosses.front().phase.music
                                  : state.stage.music;
    mixer.setMusic(state.isOver() || state.setup.rehearsal() ? nullptr : soundNamed(run->data()->assets, name),
                   run->data()->settings.musicFadeSec);
}

void playEffects(const Run& run, Mixer& mixer) {
    const Settings& settings = run.data()->settings;
    const auto play = [&](const std::string& name) { mixer.play(soundNamed(run.data()->assets, name)); };
    const auto hear = Overloaded{
        [&](const event::Hit&) { play(settings.hitSound); },
        [&](const event::Hurt&) { play(settings.hurtSound); },
        [&](const event::Pickup&) { play(settings.pickupSound); },
        [&](const event::LevelUp&) { play(settings.levelUpSound); },
        [&](const event::Evolved&) { play(settings.levelUpSound); },
        [&](const event::Warn&) { play(settings.warningSound); },
        [&](const event::Blast&) { play(settings.blastSound); },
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

} // namespace hs::preview
