#include "db/base/files.h"
#include "db/formats/wav/wav_format.h"
#include "tests/support/wav.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using namespace std::string_view_literals;

TEST(Wav, EverySampleFormatGivesTheSameSamples) {
    // Half of full scale, up and then down.
    for (const std::string& file :
         {wavOf("\xC0\x40"sv, 8000, 1, 8), wavOf("\x00\x40\x00\xC0"sv, 8000, 1, 16),
          wavOf("\0\0\x40\0\0\xC0"sv, 8000, 1, 24), wavOf("\0\0\0\x3F\0\0\0\xBF"sv, 8000, 1, 32, 3)}) {
        const Sound sound = db::WavFormat().read("a.wav", file);
        EXPECT_THAT(sound.samples, testing::ElementsAre(16384, -16384));
        EXPECT_EQ(sound.framesPerSec, 8000);
    }
}

TEST(Wav, ChannelsPastTheSecondAreDropped) {
    EXPECT_THAT(db::WavFormat().read("a.wav", wavOf("\1\0\2\0\3\0\4\0\5\0\6\0"sv, 8000, 3, 16)).samples,
                testing::ElementsAre(1, 2, 4, 5));
}

TEST(Wav, WhatHoldsNoSoundIsRefused) {
    EXPECT_THROW(db::WavFormat().read("a.wav", "not a sound at all"), db::Error);
    EXPECT_THROW(db::WavFormat().read("a.wav", wavOf("", 8000, 1, 16)), db::Error);
}

} // namespace
} // namespace hs::test
