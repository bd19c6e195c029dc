#include "core/data/checks.h"
#include "core/data/text.h"

#include <algorithm>

namespace hs {
namespace {

class ContentChecker {
public:
    ContentChecker(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems)
        : data_(data), declared_(declared), problems_(problems) {}

    void warn(const char* table, RowId row, const char* column, const char* code, std::string message) {
        problems_.push_back({Severity::Warning, code, std::move(message), table, row, column});
    }

    void checkSprite(const char* table, RowId row, const char* column, const std::string& name) {
        checkAsset(data_.assets, AssetKind::Sprite, name, {table, row, column}, problems_);
    }

    void checkAffix(const char* table, RowId row, const char* column, const std::string& id) {
        if (!id.empty() && data_.affixes.find(id) == nullptr && !declared_(TableId::Affix).contains(id)) {
            warn(table, row, column, "unknown-affix",
                 say("%1 is not in the Affix table, so it makes no elites. Add it there, or correct the name.",
                     inQuotes(id)));
        }
    }

    void checkSplits(const MonsterRow& monster) {
        const MonsterRow* next = &monster;
        for (std::size_t step = 0;
             step < data_.monsters.size() && next != nullptr && next->behavior == Behavior::Splitter; ++step) {
            if (next->splitInto == monster.id) {
                problems_.push_back({Severity::Error, "cycle",
                                     say("%1 leads back to %2, which would split for ever. Name a smaller monster, or "
                                         "leave the cell empty.",
                                         inQuotes(monster.splitInto), monster.id),
                                     "Monster", monster.row, "SplitInto"});
                return;
            }
            next = data_.monsters.find(next->splitInto);
        }
    }

private:
    const GameData& data_;
    const DeclaredKeys& declared_;
    std::vector<Problem>& problems_;
};

} // namespace

void checkAsset(const Assets& assets, AssetKind kind, const std::string& name, const ProblemPlace& place,
                std::vector<Problem>& problems) {
    const bool isSound = kind == AssetKind::Sound;
    if (!name.empty() && !(isSound ? assets.sounds.contains(name) : assets.sprites.contains(name))) {
        problems.push_back(
            {Severity::Warning, isSound ? "unknown-sound" : "unknown-sprite",
             (isSound ? say("%1 is not a sound in this project, so nothing is heard. Import a WAV of that name.",
                            inQuotes(name))
                      : say("%1 is not a picture in this project, so a stand-in is drawn. Import a PNG of that name.",
                            inQuotes(name))) +
                 suggestion(name, isSound ? namesOf(assets.sounds) : namesOf(assets.sprites)),
             place.table, place.row, place.column});
    }
}

std::string unknownNameMessage(const char* result, const std::string& name, TableId table,
                               const std::set<std::string>& keys) {
    return say(result, inQuotes(name), schemaOf(table).name) + " " + say("Add it there, or correct the name.") +
           suggestion(name, {keys.begin(), keys.end()});
}

void checkName(const GameData& data, const DeclaredKeys& declared, TableId table, const std::string& name,
               const ProblemPlace& place, const char* result, std::vector<Problem>& problems) {
    const bool standsIn =
        (table == TableId::Weapon && data.weapons.find(name) != nullptr) ||
        (table == TableId::Usable && data.usables.find(name) != nullptr) ||
        (table == TableId::Doll && data.dolls.find(name) != nullptr) ||
        (table == TableId::Card && std::string_view(place.table) != "CardEffect" && data.cards.find(name) != nullptr);
    if (const std::set<std::string>& keys = declared(table); !name.empty() && !standsIn && !keys.contains(name)) {
        problems.push_back({Severity::Warning, "unknown-" + lowercase(schemaOf(table).name),
                            unknownNameMessage(result, name, table, keys), place.table, place.row, place.column});
    }
}

void checkContent(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                  std::vector<Problem>& problems) {
    ContentChecker checker(data, declared, problems);
    for (const MonsterRow& monster : own.monsters) {
        checker.checkSprite("Monster", monster.row, "Sprite", monster.sprite);
        checker.checkSplits(monster);
    }
    for (const StageRow& stage : own.stages) {
        checkAsset(data.assets, AssetKind::Sound, stage.music, {"Stage", stage.row, "Music"}, problems);
        for (const std::string& affix : stage.affixes) {
            checker.checkAffix("Stage", stage.row, "Affixes", affix);
        }
    }
    for (const SpawnRow& rule : own.spawns) {
        checker.checkAffix("StageMonster", rule.row, "Affix", rule.affix);
    }
    for (const WaveSpawnRow& rule : own.waveSpawns) {
        checker.checkAffix("WaveSpawn", rule.row, "Affix", rule.affix);
    }
    for (const EventRow& event : own.events) {
        checker.checkAffix("StageEvent", event.row, "Affix", event.affix);
    }
    for (const UsableRow& usable : own.usables) {
        checker.checkAffix("Usable", usable.row, "Affix", usable.affix);
    }
    for (const AffixEffectRow& effect : own.affixEffects) {
        if (!declared(TableId::Affix).contains(effect.affix)) {
            checker.warn(
                "AffixEffect", effect.row, "AffixId", "unknown-affix",
                say("%1 is not in the Affix table, so this row does nothing. Add it there, or correct the name.",
                    inQuotes(effect.affix)));
        }
    }
    for (const SquadMemberRow& member : own.squadMembers) {
        if (!declared(TableId::Squad).contains(member.squad)) {
            checker.warn(
                "SquadMember", member.row, "SquadId", "unknown-squad",
                say("%1 is not in the Squad table, so this row does nothing. Add it there, or correct the name.",
                    inQuotes(member.squad)));
        }
    }
    for (const DollRow& doll : own.dolls) {
        checker.checkSprite("Doll", doll.row, "Sprite", doll.sprite);
        for (const std::string& weapon : doll.weapons) {
            checkName(data, declared, TableId::Weapon, weapon, {"Doll", doll.row, "Weapons"}, ifUnknown::leftOut,
                      problems);
        }
        for (const std::string& relic : doll.relics) {
            checkName(data, declared, TableId::Relic, relic, {"Doll", doll.row, "Relics"}, ifUnknown::leftOut,
                      problems);
        }
    }
    for (const WeaponRow& weapon : own.weapons) {
        checker.checkSprite("Weapon", weapon.row, "Sprite", weapon.sprite);
        checker.checkSprite("Weapon", weapon.row, "Icon", weapon.icon);
    }

    const Settings& settings = data.settings;
    for (const std::string& sound : {settings.hitSound, settings.hurtSound, settings.pickupSound, settings.levelUpSound,
                                     settings.warningSound, settings.blastSound}) {
        checkAsset(data.assets, AssetKind::Sound, sound, {"Setting", {}, "Value"}, problems);
    }
    if (const std::string& doll = data.settings.doll; !doll.empty() && data.dolls.find(doll) == nullptr) {
        problems.push_back({Severity::Warning, "unknown-doll",
                            say("The setting Doll names %1, which is not in the Doll table, so the first doll plays. "
                                "Correct the name.",
                                inQuotes(doll)),
                            "Setting"});
    }
}

} // namespace hs
