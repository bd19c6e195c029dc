#pragma once

#include "core/data/boss_plan.h"
#include "core/data/effect_book.h"
#include "core/data/rows.h"
#include "core/data/schema.h"
#include "core/data/shared_rows.h"
#include "core/data/sound.h"
#include "core/data/wave_plan.h"
#include "core/game/maps/map.h"

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <span>

namespace hs {

/// Maps, pictures and sounds, by the names that cells use.
struct Assets {
    std::map<std::string, std::shared_ptr<const Drawing>, std::less<>> drawings;
    /// What the compiler makes of the drawings, and the infinite maps.
    std::map<std::string, std::shared_ptr<const Map>, std::less<>> maps;
    /// Those that come with the program, and are not in the project.
    std::set<std::string> builtInMaps;
    /// Encoded image files. A built-in sprite has a name here, and no bytes.
    std::map<std::string, std::shared_ptr<const std::string>, std::less<>> sprites;
    /// A built-in sound has a name here, and no samples.
    std::map<std::string, std::shared_ptr<const Sound>, std::less<>> sounds;

    /// The map's own name for a TilemapResource, which may have folders and a suffix, as in Maps/Forest.tmx.
    std::string mapName(const std::string& resource) const;
    /// Null when there is none.
    std::shared_ptr<const Map> findMap(const std::string& resource) const;
};

/// One of the monsters that a rule may bring, with its chance from 0 to 1.
struct PoolShare {
    const MonsterRow* monster = nullptr;
    double share = 1;
};

using SpawnsByStage = std::map<StageId, std::vector<const SpawnRow*>>;

/// Everything that a run or a forecast reads. It is immutable, and holds no bad cell.
struct GameData {
    Rows<StageRow> stages;
    Rows<SpawnRow> spawns;
    Rows<QuotaRow> quotas;
    Rows<EventRow> events;
    Rows<StageUsableRow> stageUsables;
    Rows<WaveRow> waves;
    Rows<WaveSpawnRow> waveSpawns;
    Rows<MonsterRow> monsters;
    Rows<PoolRow> pools;
    Rows<AffixRow> affixes;
    Rows<AffixEffectRow> affixEffects;
    Rows<BossRow> bosses;
    Rows<BossPhaseRow> bossPhases;
    Rows<BossPatternRow> bossPatterns;
    Rows<BossMoveRow> bossMoves;
    Rows<BossStepRow> bossSteps;
    Rows<DollRow> dolls;
    Rows<WeaponRow> weapons;
    Rows<DeckRow> decks;
    Rows<CardRow> cards;
    Rows<RelicRow> relics;
    Rows<SynergyRow> synergies;
    Rows<ContractRow> contracts;
    Rows<UpgradeRow> upgrades;
    /// In the order of Holder.
    std::array<Rows<EffectRow>, allHolders.size()> effectRows;
    Rows<EvolutionRow> evolutions;
    Rows<ReadingRow> readings;
    Rows<CampaignRow> campaigns;
    Rows<CampaignNodeRow> campaignNodes;
    Rows<MapSettingRow> mapSettings;
    Rows<BiomeRow> biomes;
    Rows<UsableRow> usables;
    Rows<AnnouncerRow> announcerLines;
    Rows<LevelRow> levels;
    Rows<PlayerDpsRow> playerDps;
    Rows<BotRow> bots;
    Rows<WaveDefaultRow> waveDefaults;
    Rows<WaveTemplateRow> waveTemplates;
    Rows<SquadRow> squads;
    Rows<SquadMemberRow> squadMembers;
    Rows<CountGuideRow> countGuide;
    Rows<TargetRow> targets;
    Settings settings;
    Assets assets;
    /// What the game reads of `waves` and `waveSpawns`.
    std::map<StageId, std::vector<WavePlan>> arenas;
    /// Each stage's rows of `spawns`, in order. It is shared while they do not change.
    std::shared_ptr<const SpawnsByStage> spawnsByStage = std::make_shared<const SpawnsByStage>();
    /// What it reads of `quotas` and `events`, in stages without waves.
    std::map<StageId, std::vector<SpawnRow>> worldRules;
    /// What it reads of the five boss tables, by BossId.
    std::map<std::string, BossPlan> bossPlans;
    /// What it reads of `effectRows` and `readings`.
    EffectBook effects;

    /// Monsters that spawn rules name and the Monster table lacks.
    std::set<std::string> standInMonsters;
    /// The tables that have no rows of the designer's, and hold built-in ones.
    std::set<TableId> standInTables;
    /// Stages with an error in a row that they use. They may be missing from `stages`.
    std::set<StageId> blockedStages;
    /// The same for monsters, with what they split into or summon.
    std::set<std::string> blockedMonsters;

    /// And for campaigns.
    std::set<CampaignId> blockedCampaigns;

    bool isPlayable(StageId id) const;
    bool isPlayable(CampaignId id) const { return campaigns.find(id) != nullptr && !blockedCampaigns.contains(id); }
    /// Whether it is a boss with patterns, and no row that it uses has an error.
    bool canRehearse(const std::string& monster) const;
    /// In order of their numbers. Empty unless the stage's mode is Waves.
    std::span<const WavePlan> wavesOf(StageId id) const;
    const WavePlan* findWave(StageId id, int number) const;
    /// The first wave of at least that number, or else the last. Null when there is none.
    const WavePlan* waveFrom(StageId id, int number) const;
    /// The stage's StageMonster rows.
    std::span<const SpawnRow* const> spawnsOf(StageId id) const;
    /// The stage's StageMonster rows, then its quotas and its events.
    std::vector<SpawnRow> rulesOf(StageId id) const;
    /// What a MonsterId or a PoolId stands for. Empty only where a row has an error.
    std::vector<PoolShare> mixOf(const std::string& id) const;
    bool bringsBoss(const SpawnRow& rule) const;
    /// Null unless its Behavior is Boss and it names a Boss row.
    const BossPlan* bossOf(const MonsterRow& monster) const;
    /// The doll that plays unless another is picked. There always is one.
    const DollRow& doll() const;

    /// Null when there is none.
    const Named* find(Holder holder, const std::string& id) const;
    /// Whatever the letter case. Null when the card's Effect name has no meaning yet, or it has none.
    const ReadingRow* readingOf(const CardRow& card) const;
    /// Experience from `level` to the next; 0 at the highest level.
    double needXp(int level) const;
    /// By the PlayerDps table. None while that is empty.
    std::optional<double> givenDps(int level) const;
};

using GameDataPtr = std::shared_ptr<const GameData>;

} // namespace hs
