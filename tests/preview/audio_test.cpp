#include "core/game/run/run.h"
#include "core/model/game_data.h"
#include "preview/audio/mixer.h"
#include "preview/audio/synth.h"
#include "preview/play/play_controller.h"
#include "tests/support/bosses.h"

#include <gmock/gmock.h>

#include <cmath>
#include <tuple>

namespace hs::test {
namespace {

using preview::Mixer;
using preview::SoundPtr;
using testing::Each;

constexpr int mixRate = 1000;

/// A level that never changes, so that each side of the mix shows one track's gain.
SoundPtr steady(std::int16_t left, std::int16_t right) {
    return std::make_shared<Sound>(Sound{mixRate, 2, {left, right, left, right}});
}

std::vector<float> rendered(Mixer& mixer, int frames, int framesPerSec = mixRate) {
    std::vector<float> samples(static_cast<std::size_t>(frames) * 2);
    mixer.render(samples, framesPerSec);
    return samples;
}

TEST(Mixer, ACrossfadeTakesItsTimeAtConstantPower) {
    Mixer mixer;
    mixer.setMusic(steady(16384, 0), 0);
    EXPECT_THAT(rendered(mixer, 1), testing::ElementsAre(0.5, 0));
    mixer.setMusic(steady(0, 16384), 2);
    const std::vector<float> samples = rendered(mixer, 2500);
    for (std::size_t frame = 0; frame < 2500; ++frame) {
        const double share = std::min(1.0, static_cast<double>(frame + 1) / 2000);
        ASSERT_NEAR(samples[frame * 2], 0.5 * std::sqrt(1 - share), 1e-5) << frame;
        ASSERT_NEAR(samples[frame * 2 + 1], 0.5 * std::sqrt(share), 1e-5) << frame;
    }
}

TEST(Mixer, AFadeThatIsTurnedBackHasNoJump) {
    Mixer mixer;
    const SoundPtr first = steady(16384, 0);
    mixer.setMusic(first, 0);
    rendered(mixer, 1);
    mixer.setMusic(steady(0, 16384), 1);
    const float before = rendered(mixer, 500).at(998);
    mixer.setMusic(first, 1);
    const std::vector<float> after = rendered(mixer, 600);
    EXPECT_NEAR(after.front(), before, 0.001);
    EXPECT_EQ(std::tuple(after[1198], after[1199]), std::tuple(0.5F, 0.0F));
}

TEST(Mixer, AnEffectIsResampledScaledAndPlayedOnce) {
    Mixer mixer;
    mixer.setGain(0.5);
    const auto ramp = std::make_shared<Sound>(Sound{mixRate / 2, 1, {0, 16384}});
    mixer.play(ramp);
    mixer.play(ramp);
    EXPECT_THAT(rendered(mixer, 5), testing::ElementsAre(0, 0, 0.125, 0.125, 0.25, 0.25, 0.25, 0.25, 0, 0));
}

TEST(Synth, ANoteHasItsPitchAndItsLength) {
    const Sound sound = preview::synthesise("sine 0.5 1 1 0 : 69");
    ASSERT_EQ(sound.frames(), sound.framesPerSec);
    int crossings = 0;
    for (std::size_t i = 1; i < sound.frames() / 2; ++i) {
        crossings += sound.samples[i - 1] < 0 && sound.samples[i] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(crossings, 220, 1);
}

TEST(Synth, EveryBuiltInSoundIsAudibleAndUnclipped) {
    const GameDataPtr data = sampleGame();
    ASSERT_GE(data->assets.sounds.size(), 12);
    for (const auto& entry : data->assets.sounds) {
        int peak = 0;
        for (const std::int16_t sample : preview::soundNamed(data->assets, entry.first)->samples) {
            peak = std::max(peak, std::abs(sample));
        }
        EXPECT_EQ(peak > 1000, entry.first != "none") << entry.first;
        EXPECT_LT(peak, 32767) << entry.first;
    }
}

TEST(Soundtrack, EachPhaseBringsItsOwnTrackAndMuteSilencesIt) {
    db::ProjectState state =
        stateOf(bossArena("Kind", "M,Recover",
                          {{"BossPhase", "BossId,PhaseNo,FromHp,Music\nB,1,100,boss_calm\nB,2,50,boss_tense"},
                           {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range\nW,Sword,600,100,50"}}));
    auto data = std::make_shared<GameData>(*gameOf(state));
    data->assets.sounds["boss_calm"] = steady(16384, 0);
    data->assets.sounds["boss_tense"] = steady(0, 16384);
    preview::PlayController play;
    play.load(data, stageOne);
    play.presentation().setOptions({.volumePercent = 100});
    play.setBot("dummy");
    play.play();
    const auto settled = [&] {
        for (int frame = 0; frame < 90; ++frame) {
            play.advance(1.0 / 60);
        }
        rendered(play.presentation().mixer(), 10'000);
        return rendered(play.presentation().mixer(), 1);
    };
    EXPECT_THAT(settled(), testing::ElementsAre(0.5, 0));
    play.setBot("");
    EXPECT_THAT(settled(), testing::ElementsAre(0, 0.5));
    play.presentation().setOptions({.muted = true});
    EXPECT_THAT(settled(), Each(0));
}

} // namespace
} // namespace hs::test
