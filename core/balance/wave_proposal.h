// New waves and spawn rows that fit their place in an arena. Nothing here edits a table.
#pragma once

#include "core/model/fwd.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/shared_rows.h"

namespace hs {

struct WaveProposal {
    WaveRow wave;
    std::vector<WaveSpawnRow> spawns;
};

class WaveProposer {
public:
    /// `bestiary` has a monster for each behaviour, for when the project has none that a wave needs. With null, the
    /// project's weakest monster stands for any that it lacks, so it must have one.
    WaveProposer(const GameData& data, StageId stage, const Rows<MonsterRow>* bestiary);

    /// Whether there is a monster of that behaviour to be had.
    bool offers(Behavior behavior) const;

    /// With no kind given, every BossEveryWaves-th is a boss wave, if there is a boss. Its TargetCount is what its rows
    /// bring.
    WaveProposal propose(int number, std::optional<WaveKind> kind) const;

    /// The template's rows for that wave. With an empty `monster`, they bring the stage's chaser.
    std::vector<WaveSpawnRow> fromTemplate(const std::string& id, int wave, const std::string& monster) const;

    /// The squad, once, at that time of the wave.
    std::vector<WaveSpawnRow> fromSquad(const std::string& id, int wave, double sec) const;

private:
    std::vector<const MonsterRow*> candidates(Behavior behavior) const;
    const MonsterRow& monsterFor(Behavior behavior, int wave) const;
    std::vector<const MonsterRow*> mixFor(int wave) const;
    WaveSpawnRow newRow(int wave, const std::string& monster) const;
    std::vector<WaveSpawnRow> steadyRows(int wave, const std::vector<const MonsterRow*>& mix) const;

    const GameData& data_;
    StageId stage_;
    const Rows<MonsterRow>& bestiary_;
    /// Whether the project has no monster but the bestiary's, and so goes on taking what it lacks from there.
    bool borrows_;
};

} // namespace hs
