#pragma once

#include "core/base/named_enum.h"

namespace hs {

/// The built-in tables. An enumerator is its table's name. Every table of the designer's own has the id `Own`.
HS_NAMED_ENUM(TableId, Stage, StageMonster, StageQuota, StageEvent, StageUsable, Wave, WaveSpawn, Monster,
              MonsterAttack, Drop, MonsterPool, Affix, AffixEffect, Boss, BossPhase, BossPattern, BossMove, BossStep,
              Doll, DollLevel, Weapon, WeaponLevel, Passive, PassiveLevel, Status, Deck, Card, CardEffect, Relic,
              RelicEffect, Synergy, SynergyEffect, Contract, ContractEffect, Upgrade, UpgradeEffect, Evolution,
              EffectReading, Campaign, CampaignNode, MapSetting, Biome, Usable, AnnouncerLine, LevelXP, PlayerDps, Bot,
              WaveDefault, WaveTemplate, Squad, SquadMember, CountGuide, Target, Setting, Constant, View, ViewColumn,
              ViewCell, Own)

} // namespace hs
