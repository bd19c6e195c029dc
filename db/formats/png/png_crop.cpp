#include "db/formats/png/png_crop.h"

#include <QScopeGuard>
#include <png.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace hs::db {

std::optional<std::string> croppedPng(std::string_view bytes, const SourcePicture& picture) {
    constexpr png_uint_32 longestSide = 8192;
    constexpr std::size_t pixelBytes = 4;
    png_image sheet{};
    sheet.version = PNG_IMAGE_VERSION;
    const auto cleanUp = qScopeGuard([&] { png_image_free(&sheet); });
    if (png_image_begin_read_from_memory(&sheet, bytes.data(), bytes.size()) == 0 || sheet.width > longestSide ||
        sheet.height > longestSide) {
        return std::nullopt;
    }
    const auto width = static_cast<int>(sheet.width);
    const auto height = static_cast<int>(sheet.height);
    const PictureRect part = picture.partOf(width, height);
    if (part.x < 0 || part.y < 0 || part.width <= 0 || part.height <= 0 || part.width > width - part.x ||
        part.height > height - part.y) {
        return std::nullopt;
    }
    sheet.format = PNG_FORMAT_RGBA;
    const std::size_t rowBytes = pixelBytes * sheet.width;
    std::vector<std::uint8_t> pixels(rowBytes * sheet.height);
    if (png_image_finish_read(&sheet, nullptr, pixels.data(), 0, nullptr) == 0) {
        return std::nullopt;
    }
    png_image frame{};
    frame.version = PNG_IMAGE_VERSION;
    frame.format = PNG_FORMAT_RGBA;
    frame.width = static_cast<png_uint_32>(part.width);
    frame.height = static_cast<png_uint_32>(part.height);
    const std::uint8_t* corner =
        &pixels[static_cast<std::size_t>(part.y) * rowBytes + static_cast<std::size_t>(part.x) * pixelBytes];
    std::string out;
    png_alloc_size_t size = 0;
    // Without a buffer it only measures.
    const auto write = [&](char* buffer) {
        return png_image_write_to_memory(&frame, buffer, &size, 0, corner, static_cast<png_int_32>(rowBytes),
                                         nullptr) != 0;
    };
    if (!write(nullptr)) {
        return std::nullopt;
    }
    out.resize(size);
    return write(out.data()) ? std::optional(out.substr(0, size)) : std::nullopt;
}

} // namespace hs::db
