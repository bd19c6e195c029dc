#pragma once

// What names mean, in English and Korean. The words and the patterns are data, in resources/proposal.

#include "core/base/named_enum.h"

#include <string>
#include <string_view>
#include <vector>

namespace hs::app::guess {

/// What a field may be to a spawner. `Time`, `Count` and `Rate` are names that leave the meaning open.
HS_NAMED_ENUM(Role, Monster, Boss, Key, Stage, Wave, Start, End, Time, Delay, Duration, Length, Interval, IntervalMax,
              IntervalEnd, Rate, Each, Total, Count, CountMax, Cap, MinAlive, Weight, KillTarget, Once, Enabled,
              Disabled, Hp, Attack, Speed, Xp, Name, Sprite, HpFactor, HpBonus, AttackFactor, SpeedFactor, HpPerWave,
              AttackPerWave, HpPerMinute, WaveGap, Firings, Repeating)

/// A name as the concepts of its words: `enemySpawnCnt` and `몬스터 스폰 수` are both monster, spawn and count.
struct Words {
    /// In the name's order, without those that mean nothing, such as `data`.
    std::vector<std::string> concepts{};
    /// How many of its words the vocabulary lacks.
    int unknown = 0;

    bool has(std::string_view meaning) const;
    /// What a table or a list of this name holds: `wave` for enemyWaves, and `monster` for waveEnemies. May be empty.
    std::string head() const;
};

Words wordsOf(std::string_view name);

/// How well a field's name fits the role, from 0 for not at all to 100. `context` is what its table holds.
int fitOf(Role role, const Words& name, const Words& context = {});

/// Whether a field in this role holds a number.
bool isNumeric(Role role);

} // namespace hs::app::guess
