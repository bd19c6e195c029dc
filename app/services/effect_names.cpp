#include "app/services/effect_names.h"

#include "app/services/describe.h"
#include "core/data/reach.h"
#include "core/data/row_reader.h"
#include "core/data/text.h"
#include "core/game/cards/card_text.h"
#include "db/files.h"

#include <algorithm>
#include <array>

namespace hs::app {
namespace {

struct Clue {
    /// Any of these, in lower case and without spaces.
    const char* words;
    const char* effect;
    /// For a weapon, its kind.
    const char* stat;
};

/// The first that fits wins, so the more particular come first.
constexpr std::array clues{
    Clue{"lifesteal vampir drain 흡혈 체력흡수 대미지의 데미지의", "Stat", "LifeSteal"},
    Clue{"crit 치명 크리", "Stat", "CritChance"},
    Clue{"projectilespeed bulletspeed 투사체속도 탄속", "Stat", "ProjectileSpeed"},
    Clue{"attackspeed atkspeed firerate haste 공격속도 공속", "Stat", "AttackSpeed"},
    Clue{"magnet pickup 자석 획득범위 흡수범위", "Stat", "PickupRadius"},
    Clue{"maxhp maxhealth hpup healthup 최대체력", "Stat", "MaxHp"},
    Clue{"regen 재생", "Stat", "Regen"},
    Clue{"heal potion 회복", "Heal", ""},
    Clue{"explo bomb 폭발", "Damage", ""},
    Clue{"split multishot projectilecount 투사체수 분열", "Stat", "ProjectileCount"},
    Clue{"pierc 관통", "Stat", "Pierce"},
    Clue{"firering orbit saw 실드 톱", "GrantWeapon", "Orbit"},
    Clue{"thrower flame 장판 화염", "GrantWeapon", "Zone"},
    Clue{"electric lightning aura garlic 오라 전기", "GrantWeapon", "Aura"},
    Clue{"boomerang yoyo 부메랑 요요", "GrantWeapon", "Yoyo"},
    Clue{"missile arrow 미사일", "GrantWeapon", "Projectile"},
    Clue{"defen armor armour 방어", "Stat", "Defence"},
    Clue{"knockback 넉백", "Stat", "Knockback"},
    Clue{"range 사거리 범위", "Stat", "Range"},
    Clue{"speed 이동 이속", "Stat", "MoveSpeed"},
    Clue{"attack atk damage power 공격", "Stat", "Attack"},
    Clue{"gold coin 골드", "Stat", "GoldGain"},
    Clue{"xp 경험치", "Stat", "XpGain"},
    Clue{"hp health 체력", "Stat", "MaxHp"},
};

bool hasAnyOf(const std::string& text, const char* words) {
    const std::vector<std::string> all = splitList(words, " ");
    return std::any_of(all.begin(), all.end(),
                       [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

/// The last of that kind, since the first are the doll's own.
std::string weaponOfKind(const GameData& data, const std::string& kind) {
    const std::vector<std::string>& kinds = schemaOf(TableId::Weapon).findColumn("Kind")->choices;
    std::string id;
    for (const WeaponRow& weapon : data.weapons) {
        id = kinds[static_cast<std::size_t>(weapon.kind)] == kind ? weapon.id : id;
    }
    return id;
}

db::NamedCells guessOf(const GameData& data, const EffectName& named) {
    std::string texts;
    double least = std::numeric_limits<double>::max();
    bool isChain = false;
    for (const std::string& id : named.cards) {
        const CardRow& card = *data.cards.find(id);
        texts += lowercase(card.desc) + "\n";
        least = std::min(least, card.effectValue);
        isChain = isChain || std::any_of(card.prerequisites.begin(), card.prerequisites.end(),
                                         [&](const std::string& before) { return contains(named.cards, before); });
    }
    std::erase(texts, ' ');
    const auto clueIn = [](const std::string& text) {
        return std::find_if(clues.begin(), clues.end(), [&](const Clue& clue) { return hasAnyOf(text, clue.words); });
    };
    const auto* clue = clueIn(foldedName(named.name));
    // One game's HEAL is another's life steal, which only the text tells.
    clue = clue == clues.end() || clueIn(texts) == clues.begin() ? clueIn(texts) : clue;
    const std::string effect = clue != clues.end() ? clue->effect : "None";
    const std::string stat = clue != clues.end() ? clue->stat : "";
    const bool saysPercent = texts.find('%') != std::string::npos;
    const bool isCount = stat == "ProjectileCount" || stat == "Pierce" || (!saysPercent && least < 10);
    const char* reading = effect == "Damage" || isCount || (!saysPercent && least < 100) ? "Flat"
                          : least >= 100                                                 ? "PercentOfBase"
                                                                                         : "AddedPercent";
    // "Up by 20%" adds to what came before; "becomes 200%" takes its place.
    db::NamedCells cells{
        {"EffectName", named.name},
        {"Effect", effect},
        {"Reading", reading},
        {"Replaces", isChain && !hasAnyOf(texts, "증가 상승 추가 increase more +") ? "true" : "false"}};
    if (effect == "Stat") {
        cells.emplace_back("Stat", stat);
    } else if (effect == "Damage") {
        cells.insert(cells.end(),
                     {{"Trigger", "Kill"},
                      {"Radius", "1.5"},
                      hasAnyOf(texts, "확률 chance") ? std::pair("FixedValue", "20") : std::pair("Chance", "25")});
    } else if (effect == "GrantWeapon") {
        cells.insert(cells.end(), {{"WeaponId", weaponOfKind(data, stat)},
                                   {"WeaponStat", isCount && stat != "Aura" ? "ProjectileCount"
                                                  : isCount                 ? "Range"
                                                                            : "Attack"}});
    }
    return cells;
}

ReadingRow readingOf(const db::NamedCells& cells) {
    const TableSchema& schema = schemaOf(TableId::EffectReading);
    auto row = defaultRow<ReadingRow>(schema);
    for (const auto& [name, text] : cells) {
        if (const Column& column = *schema.findColumn(name); !text.empty()) {
            column.store(&row, column, parseCell(column, text, DecimalMark::Point).value);
        }
    }
    return row;
}

std::string meaningOf(const ReadingRow& reading) {
    const auto choice = [](const char* column, auto value) {
        return choiceName(TableId::EffectReading, column, value);
    };
    if (reading.kind == EffectKind::None) {
        return say("nothing");
    }
    return (reading.kind == EffectKind::Stat
                ? choice("Stat", reading.stat)
                : choice("Effect", reading.kind) + (reading.weapon.empty() ? "" : " " + reading.weapon)) +
           ", " +
           std::array{say("percent of base"), say("added percent"),
                      say("flat")}[static_cast<std::size_t>(reading.reading)] +
           ", " + (reading.replaces ? say("replaces") : say("stacks"));
}

/// With what the card requires, where that has the same name and is not replaced.
std::string resultOf(const GameData& data, const EffectName& named, const ReadingRow& reading, const CardRow& card) {
    const std::string head = say("card %1 (%2):", card.id, formatNumber(card.effectValue)) + " ";
    if (reading.kind == EffectKind::GrantWeapon && reading.weaponStat && reading.reading == ValueReading::Flat &&
        (reading.replaces || card.prerequisites.empty())) {
        return head + say("%1 with %2 %3", weaponTitle(data, reading.weapon),
                          choiceName(TableId::EffectReading, "WeaponStat", *reading.weaponStat),
                          formatNumber(card.effectValue));
    }
    std::vector<EffectRow> effects = readEffects(data, reading, card.effectValue);
    for (const std::string& id :
         reading.replaces || card.replaces ? std::set<std::string>() : prerequisitesOf(data, card.prerequisites)) {
        const std::vector<EffectRow> before = contains(named.cards, id)
                                                  ? readEffects(data, reading, data.cards.find(id)->effectValue)
                                                  : std::vector<EffectRow>();
        if (EffectRow& last = effects.back(); before.size() == effects.size() && last.kind == EffectKind::Stat) {
            last.value =
                last.op == ModifierOp::Add ? last.value + before.back().value : last.value * before.back().value;
        }
    }
    std::vector<std::string> lines(effects.size());
    std::transform(effects.begin(), effects.end(), lines.begin(),
                   [&](const EffectRow& effect) { return describeEffect(data, effect); });
    return head + joined(lines);
}

} // namespace

std::vector<EffectName> effectNamesOf(const GameData& data) {
    std::vector<EffectName> names;
    for (const CardRow& card : data.cards) {
        if (!card.effectName.empty()) {
            auto same = std::find_if(names.begin(), names.end(), [&](const EffectName& any) {
                return lowercase(any.name) == lowercase(card.effectName);
            });
            same = same != names.end()
                       ? same
                       : names.insert(names.end(), {card.effectName, {}, data.readingOf(card), {}, false, {}, {}});
            same->cards.push_back(card.id);
        }
    }
    for (EffectName& named : names) {
        named.guess = guessOf(data, named);
        const ReadingRow guessed = readingOf(named.guess);
        const ReadingRow& reading = named.reading != nullptr ? *named.reading : guessed;
        named.isGuessed = guessed.kind != EffectKind::None;
        named.meaning = meaningOf(reading);
        for (const std::string& id : named.cards) {
            named.results.push_back(resultOf(data, named, reading, *data.cards.find(id)));
        }
    }
    return names;
}

db::ChangeSet acceptGuesses(const db::ProjectState& state, const GameData& data, const std::string& name) {
    const db::Table& table = state.table(TableId::EffectReading);
    std::vector<db::NamedCells> rows;
    std::vector<std::string> known;
    for (const EffectName& named : effectNamesOf(data)) {
        const bool hasRow = std::any_of(table.rows().begin(), table.rows().end(), [&](const db::Row& row) {
            return lowercase(table.keyOf(row)) == lowercase(named.name);
        });
        if (!hasRow && (name.empty() ? named.isGuessed : named.name == name)) {
            rows.push_back(named.guess);
        }
        known.push_back(named.name);
    }
    if (!name.empty() && !contains(known, name)) {
        throw db::Error("Card",
                        say("No card has the effect name %1. The names are: %2.", inQuotes(name), joined(known)));
    }
    db::ChangeSet changes = rows.empty() ? db::ChangeSet() : db::insertRows(table, std::nullopt, rows);
    changes.label = rows.size() == 1 ? say("Read %1", rows.front().front().second)
                                     : say("Read %1", counted(rows.size(), "effect name"));
    return changes;
}

} // namespace hs::app
