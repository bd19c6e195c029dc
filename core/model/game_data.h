#pragma once

#include "core/model/assets.h"
#include "core/model/boss_plan.h"
#include "core/model/card_book.h"
#include "core/model/effect_book.h"
#include "core/model/rows/player_rows.h"
#include "core/model/rows/settings.h"
#include "core/model/rows/status_row.h"
#include "core/model/shared_rows.h"
#include "core/model/stage_or_campaign.h"
#include "core/model/wave_plan.h"

#include <map>
#include <memory>
#include <set>
#include <span>
#include <utility>

namespace hs {

/// One of the monsters that a rule may bring, with its chance from 0 to 1.
struct PoolShare {
    const MonsterRow* monster = nullptr;
    double share = 1;
};

using DropsByOwner = std::map<std::string, std::vector<const DropRow*>, std::less<>>;
using SpawnsByStage = std::map<StageId, std::vector<const SpawnRow*>>;

/// Everything that a run or a forecast reads. It is immutable, and holds no bad cell.
struct GameData {
    GameData();

    Rows<StageRow> stages;
    Rows<SpawnRow> spawns;
    Rows<QuotaRow> quotas;
    Rows<EventRow> events;
    Rows<StageUsableRow> stageUsables;
    Rows<WaveRow> waves;
    Rows<WaveSpawnRow> waveSpawns;
    Rows<MonsterRow> monsters;
    Rows<MonsterAttackRow> monsterAttacks;
    Rows<DropRow> drops;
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
    Rows<PassiveRow> passives;
    Rows<StatusRow> statuses;
    Rows<DeckRow> decks;
    /// After the table's own come those that offer levels (`CardRow::levels`).
    Rows<CardRow> cards;
    Rows<RelicRow> relics;
    Rows<SynergyRow> synergies;
    Rows<ContractRow> contracts;
    Rows<UpgradeRow> upgrades;
    /// Indexed by Holder.
    std::array<Rows<EffectRow>, holderCount> effectRows;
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
    /// `waves` and `waveSpawns` in the form that the game plays.
    std::map<StageId, std::vector<WavePlan>> arenas;
    /// Each stage's rows of `spawns`, in order. It is shared while they do not change.
    std::shared_ptr<const SpawnsByStage> spawnsByStage = std::make_shared<const SpawnsByStage>();
    /// The rows of `drops` under each id or tag, in order. It is shared likewise.
    std::shared_ptr<const DropsByOwner> dropsByOwner = std::make_shared<const DropsByOwner>();
    /// `quotas` and `events` as spawn rules, in stages without waves.
    std::map<StageId, std::vector<SpawnRow>> worldRules;
    /// The five boss tables joined, by BossId.
    std::map<std::string, BossPlan> bossPlans;
    /// `effectRows` and `readings`, by what has each effect.
    EffectBook effects;
    CardBook cardBook;

    /// Monsters that spawn rules name and the Monster table lacks.
    std::set<std::string> standInMonsters;
    /// The tables that have no rows of the designer's, and hold built-in ones.
    std::set<TableId> standInTables;
    /// Stages with an error in a row that they use. They may be missing from `stages`.
    std::set<StageId> blockedStages;
    /// Monsters with an error in their own rows, or in those of what they split into or summon.
    std::set<std::string> blockedMonsters;

    /// Campaigns with an error, an empty floor or a blocked stage.
    std::set<CampaignId> blockedCampaigns;
    /// By table and key: the rows that have an error or use one that has, with that error, as `Weapon[Axe].Attack: …`.
    std::map<std::pair<TableId, std::string>, std::string> faults;

    /// Null when all that the row uses is sound.
    const std::string* faultOf(TableId table, const std::string& key) const;
    bool isPlayable(StageId id) const;
    bool isPlayable(CampaignId id) const { return campaigns.find(id) != nullptr && !blockedCampaigns.contains(id); }
    bool isPlayable(StageOrCampaign played) const {
        return std::visit([&](auto id) { return isPlayable(id); }, played);
    }
    /// The stage itself, or those of a campaign's fights.
    std::vector<StageId> stagesOf(StageOrCampaign played) const;
    /// The Name and the deck rules of a stage or a campaign, which must have a row.
    const std::string& givenNameOf(StageOrCampaign played) const;
    const DeckRules& deckRulesOf(StageOrCampaign played) const;
    /// Whether the monster exists, and no row that it uses has an error.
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
    /// Whether the stage has the same row, rules and waves in `other`. Both must have the stage.
    bool hasSameStage(const GameData& other, StageId id) const;
    /// The monsters that a MonsterId, a PoolId or a mix stands for. Empty only where a row has an error.
    std::vector<PoolShare> mixOf(const std::string& id) const;
    bool bringsBoss(const SpawnRow& rule) const;
    /// Null unless the monster's Behavior is Boss and it names a Boss row.
    const BossPlan* bossOf(const MonsterRow& monster) const;
    /// The doll that plays unless another is picked. There always is one.
    const DollRow& doll() const;

    /// Null when there is none, and for a weapon or a doll.
    const Named* find(Holder holder, const std::string& id) const;
    /// The EffectReading row for the card's Effect name, in any letter case. Null when there is none.
    const ReadingRow* readingOf(const CardRow& card) const;
    /// Experience from `level` to the next; 0 at the highest level.
    double needXp(int level) const;
    /// What the PlayerDps table gives for that level. Each figure is interpolated among the rows that have it. None
    /// while the table is empty.
    std::optional<PlayerDpsRow> givenPlayer(int level) const;
    /// The BotId that plays unless another is named: `calibrated` once there is one, and `average` until then.
    std::string defaultBot() const;
    /// The bots that take the runs of `bot` in turn: those of its Mix, or else itself.
    std::vector<const BotRow*> botsOf(const BotRow& bot) const;
};

} // namespace hs
