// Paints the ground where there is no Tiled map. `area` is in cells.
#pragma once

#include "core/game/maps/chunks.h"
#include "core/model/assets.h"

#include <QImage>

namespace hs::preview {

QImage paintOpenField(const Assets& assets, const CellRect& area, int pixelsPerMetre);
QImage paintBiomes(const Assets& assets, Chunks& chunks, const CellRect& area, int pixelsPerMetre);

} // namespace hs::preview
