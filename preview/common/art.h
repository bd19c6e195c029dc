#pragma once

#include "core/model/assets.h"
#include "core/model/fwd.h"

#include <QColor>
#include <QImage>

namespace hs::preview {

/// A built-in sprite or one of the project's pictures, fitted into a square. An unknown name gives a plain card.
QImage spriteImage(const Assets& assets, const std::string& name, int sizePx);

/// What a monster's sprite is multiplied by: its colour for a stand-in, which is grey, and otherwise white.
QColor tintOf(const MonsterRow& monster);

/// The picture's colours times the tint. Its transparency is kept.
QImage multiplied(const QImage& picture, const QColor& tint);

/// The monster as it looks in the game, so that it has one icon everywhere.
QImage monsterImage(const Assets& assets, const MonsterRow& monster, int sizePx);

/// The font of the HUD and the menus, with fallbacks for Hangul.
QFont gameFont(double sizePx, bool heavy = true);

/// The row's own sprite if the project has it, or else the built-in one for its kind.
std::string spriteOf(const Assets& assets, const UsableRow& usable);
const char* spriteOf(EventKind kind);

} // namespace hs::preview
