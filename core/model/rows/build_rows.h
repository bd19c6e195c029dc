// The rows that a build is made of, and those of contracts, upgrades and campaigns.
#pragma once

#include "core/model/rows/stage_rows.h"
#include "core/model/rows/stat.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs {

HS_NAMED_ENUM(Rarity, Common, Rare, Epic)
HS_NAMED_ENUM(CardSource, Any, Draw, Shop, Boss, None)
HS_NAMED_ENUM(EffectKind, Stat, GrantWeapon, Heal, LevelWeapon, Damage, Gold, AddCard, UpgradeCard, TransformCard,
              Recharge, Refill, None, Status, Xp, Chest, Magnet)
HS_NAMED_ENUM(Trigger, Held, Hit, Kill, Hurt, Interval, CombatStart, LevelUp)
HS_NAMED_ENUM(ValueReading, PercentOfBase, AddedPercent, Flat)
HS_NAMED_ENUM(NodeKind, Fight, Elite, Shop, Rest, Boss)

/// The kinds of thing that a player can hold, and that have effects. Those of the last three come level by level.
HS_NAMED_ENUM(Holder, Card, Relic, Synergy, Contract, Upgrade, Weapon, Passive, Doll)

/// The columns that a player sees of a card, a deck or the like.
struct Named {
    RowId row{};
    std::string id;
    std::string name;
    std::string icon;
    std::string desc;

    const std::string& title() const { return name.empty() ? id : name; }
};

/// What can be drawn, won or bought.
struct Item : Named {
    Rarity rarity{};
    std::optional<double> weight;
    std::optional<double> price;
    std::vector<std::string> tags;
};

struct CardRow : Item {
    std::string deck;
    int copies = 0;
    int cost = 0;
    bool returns = false;
    CardSource source{};
    std::vector<std::string> prerequisites;
    bool replaces = false;
    /// An effect in the game's own words, which an EffectReading row gives a meaning.
    std::string effectName;
    double effectValue = 0;
    /// Set in a card that has no row, and offers the next level of this weapon or passive.
    std::optional<std::pair<Holder, std::string>> levels;
};

struct PassiveRow : Item {
    std::optional<int> givenMaxLevel;
};

struct RelicRow : Item {};

struct DeckRow : Named {
    std::string weapon;
    std::optional<int> costLimit;
};

struct SynergyRow : Named {
    std::string tag;
    int count = 0;
    std::vector<std::string> hand;
};

struct EvolutionRow {
    RowId row{};
    std::string id;
    std::string weapon;
    std::string into;
    int weaponLevel = 0;
    std::vector<std::string> cards;
    std::vector<std::string> relics;
    std::vector<std::string> passives;
    bool fromChest = false;
};

/// A row of any effect table or level table, or of EffectReading, whose `owner` is an effect name.
struct EffectRow {
    RowId row{};
    std::string owner;
    EffectKind kind{};
    std::string target;
    Stat stat{};
    ModifierOp op{};
    double value = 0;
    std::string element;
    std::string weapon;
    std::string card;
    std::string intoCard;
    std::string status;
    double radius = 0;

    Trigger trigger{};
    std::string onTag;
    double chancePercent = 0;
    double everySec = 0;
    std::optional<double> durationSec;
    std::optional<int> charges;

    /// Only a contract's effects have these.
    std::optional<double> tierTwoValue;
    std::optional<double> tierThreeValue;
    /// In a level table: the level that brings it. Nothing: each level that is gained.
    std::optional<int> level;

    /// Whether the effect lasts once it is gained, like a stat, and does not happen once, like a heal.
    bool lasts() const {
        return kind == EffectKind::Stat || kind == EffectKind::GrantWeapon || kind == EffectKind::LevelWeapon;
    }
};

struct ReadingRow : EffectRow {
    ValueReading reading{};
    bool replaces = false;
    /// Of a granted weapon: the stat that the card's Value sets.
    std::optional<Stat> weaponStat;
    /// If set, this is the effect's amount, and the card's Value its chance.
    std::optional<double> fixedValue;
};

/// A pick-up. Its `owner` is the id or a tag of the monsters that drop it, and `chancePercent` the chance that one
/// does.
struct DropRow : EffectRow {
    std::string name;
    std::string sprite;
    std::optional<double> lifetimeSec;
    bool isAttracted = false;
};

struct ContractRow : Named {
    int maxTier = 0;
    int points = 0;
    std::string group;
    double startSec = 0;
};

struct UpgradeRow : Named {
    int points = 0;
    int diamonds = 0;
    int maxLevel = 0;
    std::vector<std::string> dolls;
    std::vector<std::string> cards;
};

struct CampaignRow {
    RowId row{};
    CampaignId id{};
    std::string name;
    int acts = 0;
    int floors = 0;
    int lanes = 0;
    double crossingChance = 0;
    double repeatWeight = 0;
    double restHeal = 0;
    DeckRules rules;
};

struct CampaignNodeRow {
    RowId row{};
    CampaignId campaign{};
    NodeKind kind{};
    std::optional<StageId> stage;
    double weight = 0;
    int fromFloor = 0;
    std::optional<int> toFloor;
    double gold = 0;
    int draws = 0;
    int relics = 0;
    int diamonds = 0;

    bool isFight() const { return kind != NodeKind::Shop && kind != NodeKind::Rest; }
};

HS_NAMED_ENUM(Metric, WinRate, SurvivedSec, TotalCount, Difficulty, CardWorth, PickWorth, Danger)

struct TargetRow {
    RowId row{};
    std::string id;
    std::optional<StageId> stage;
    std::optional<CampaignId> campaign;
    Metric metric{};
    std::optional<double> value;
    double tolerance = 0;
    std::string bot;
    int runs = 0;
    std::string card;
    std::vector<std::string> decks;
};

} // namespace hs
