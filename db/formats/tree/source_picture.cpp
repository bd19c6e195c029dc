#include "db/formats/tree/source_picture.h"

#include "core/schema/cell.h"
#include "db/formats/base/file_format.h"

#include <algorithm>

namespace hs::db {

int pixelsIn(const std::string& text) {
    return static_cast<int>(std::clamp(numberIn(nullptr, text, DecimalMark::Point).value_or(0), 0.0, 1e6));
}

bool isPicturePath(const std::string& path) {
    return contains(Suffixes{"png", "jpg", "jpeg", "webp", "svg", "bmp", "gif", "tga", "psd"}, suffixOf(path));
}

} // namespace hs::db
