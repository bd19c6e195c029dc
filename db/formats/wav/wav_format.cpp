#include "db/formats/wav/wav_format.h"

#include "core/base/limits.h"
#include "db/base/files.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

namespace hs::db {
namespace {

struct WavBytes {
    std::string_view bytes;
    sf_count_t at = 0;

    static WavBytes& of(void* self) { return *static_cast<WavBytes*>(self); }
    static sf_count_t size(void* self) { return static_cast<sf_count_t>(of(self).bytes.size()); }
    static sf_count_t tell(void* self) { return of(self).at; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(self) : size(self);
        return of(self).at = std::clamp<sf_count_t>(base + offset, 0, size(self));
    }

    static sf_count_t read(void* into, sf_count_t count, void* self) {
        count = std::clamp<sf_count_t>(count, 0, size(self) - tell(self));
        std::memcpy(into, of(self).bytes.data() + tell(self), static_cast<std::size_t>(count));
        of(self).at += count;
        return count;
    }
};

} // namespace

Sound WavFormat::read(const std::string& fileName, std::string_view bytes) const {
    if (contains(refusedSuffixes(), suffixOf(fileName))) {
        throw Error(fileName, FileText::tr("Only WAV sounds are read. Export it as WAV from your audio program."));
    }
    WavBytes source{bytes};
    SF_VIRTUAL_IO io{&WavBytes::size, &WavBytes::seek, &WavBytes::read, nullptr, &WavBytes::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&io, SFM_READ, &info, &source), &sf_close);
    if (!file || info.frames <= 0) {
        throw Error(fileName, (file ? FileText::tr("This WAV file has no sound in it.")
                                    : FileText::tr("This is not a WAV sound.")) +
                                  " " + FileText::tr("Export it as WAV from your audio program."));
    }
    Sound sound{info.samplerate, std::min(info.channels, 2), {}};
    if (static_cast<std::size_t>(info.frames) >
        limits::fileBytes / sizeof(std::int16_t) / static_cast<std::size_t>(sound.channels)) {
        throw Error(fileName, FileText::tr("Unpacked, it is over the limit of 256 MB. Export a shorter loop."));
    }
    // Through floats, so that a float file is neither read as silence nor made louder.
    constexpr sf_count_t blockFrames = 4096;
    std::vector<float> block(static_cast<std::size_t>(blockFrames * info.channels));
    while (const sf_count_t frames = sf_readf_float(file.get(), block.data(), blockFrames)) {
        for (sf_count_t i = 0; i < frames * sound.channels; ++i) {
            const float value =
                block[static_cast<std::size_t>(i / sound.channels * info.channels + i % sound.channels)];
            sound.samples.push_back(
                static_cast<std::int16_t>(std::fmin(std::fmax(value * 32768, -32768.0F), 32767.0F)));
        }
    }
    return sound;
}

} // namespace hs::db
