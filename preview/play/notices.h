#pragma once

#include "core/base/time.h"
#include "core/game/fwd.h"
#include "core/model/fwd.h"
#include "core/model/rows/world_rows.h"

#include <QColor>
#include <QString>

#include <deque>
#include <string>

namespace hs::preview {

struct Notice {
    QString title;
    QString text;
    std::string icon;
    Tick born = 0;
};

/// A word that rises over the player's head.
struct Caption {
    static constexpr Tick shownTicks = 80;

    QString text;
    QColor color;
    Tick born = 0;
};

struct EvolutionNotice {
    static constexpr Tick shownTicks = 3 * ticksPerSec;

    /// The line above the title.
    QString cause;
    Notice notice;
};

/// The messages that the HUD shows for a few seconds of game time.
class Notices {
public:
    /// Call after each step and each command.
    void update(const Run& run);

    /// Rewards, and the synergies and late contracts that have just begun.
    const std::deque<Notice>& toasts() const { return toasts_; }
    /// They are shown one at a time, the first since its `born`.
    const std::deque<EvolutionNotice>& evolutions() const { return evolutions_; }
    /// The announcer's queue. The first line has been on screen since its `born`.
    const std::deque<Notice>& speech() const { return speech_; }
    /// What was picked up, a dodge and a revival; the oldest first.
    const std::deque<Caption>& captions() const { return captions_; }

private:
    std::deque<Caption> captions_;
    std::deque<Notice> toasts_;
    std::deque<EvolutionNotice> evolutions_;
    std::deque<Notice> speech_;
};

/// "40 gold, 1 draw".
QString rewardText(const GameData& data, const UsableRow& row);

} // namespace hs::preview
