#pragma once

#include <optional>
#include <string>

namespace hs::db {

/// In pixels.
struct PictureRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PictureRect&) const = default;
};

/// A picture that a game's file refers to, and the part of it that is meant.
struct SourcePicture {
    /// From the game's root. The file need not exist.
    std::string path{};
    std::optional<PictureRect> rect{};
    /// The rectangle's y counts up from the bottom, as in Unity.
    bool isFromBottom = false;
    /// The rectangle, or else the picture, is a grid of frames, counted along the rows.
    int columns = 1;
    int rows = 1;
    int frame = 0;

    /// The part of a picture of that size, from its top left corner. It may reach outside the picture.
    PictureRect partOf(int width, int height) const {
        PictureRect part = rect.value_or(PictureRect{0, 0, width, height});
        part.y = isFromBottom ? height - part.y - part.height : part.y;
        part.width /= columns;
        part.height /= rows;
        return {part.x + frame % columns * part.width, part.y + frame / columns % rows * part.height, part.width,
                part.height};
    }
};

/// A file's number as a count of pixels or frames. 0 for other text.
int pixelsIn(const std::string& text);

bool isPicturePath(const std::string& path);

} // namespace hs::db
