#pragma once

#include "db/formats/base/file_format.h"

namespace hs::db {

class WavFormat final : public SoundFormat {
public:
    std::string name() const override { return "WAV"; }
    Suffixes suffixes() const override { return {"wav"}; }
    Suffixes refusedSuffixes() const override { return {"mp3", "ogg", "flac", "m4a"}; }
    /// Any sample format that a WAV file may have. Channels past the second are dropped.
    Sound read(const std::string& fileName, std::string_view bytes) const override;
};

} // namespace hs::db
