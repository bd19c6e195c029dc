#include "core/checks/checker.h"

#include "core/model/game_data.h"

namespace hs {

void Checker::checkAsset(AssetKind kind, const std::string& name, const ProblemPlace& place) {
    const Assets& assets = data_.assets;
    if (kind == AssetKind::Sound && !name.empty() && !assets.sounds.contains(name)) {
        warn(place, "unknown-sound",
             CheckText::tr("%1 is not a sound in this project, so nothing is heard. Import a WAV of that name.")
                     .arg(inQuotes(name)) +
                 suggestion(name, namesOf(assets.sounds)));
    } else if (kind == AssetKind::Sprite && !name.empty() && !assets.sprites.contains(name)) {
        warn(place, "unknown-sprite",
             CheckText::tr("%1 is not a picture in this project, so a stand-in is drawn. Import a PNG of that name.")
                     .arg(inQuotes(name)) +
                 suggestion(name, namesOf(assets.sprites)));
    }
}

std::string Checker::unknownNameMessage(const char* result, const std::string& name, TableId table) const {
    const std::set<std::string>& keys = declared_(table);
    return CheckText::tr(result).arg(inQuotes(name), nameOf(table)) + " " +
           CheckText::tr("Add it there, or correct the name.") + suggestion(name, {keys.begin(), keys.end()});
}

void Checker::checkName(TableId table, const std::string& name, const ProblemPlace& place, const char* result) {
    const bool standsIn =
        (table == TableId::Weapon && data_.weapons.find(name) != nullptr) ||
        (table == TableId::Usable && data_.usables.find(name) != nullptr) ||
        (table == TableId::Doll && data_.dolls.find(name) != nullptr) ||
        (table == TableId::Card && place.table != TableId::CardEffect && data_.cards.find(name) != nullptr);
    if (!name.empty() && !standsIn && !declared_(table).contains(name)) {
        problems_.push_back(
            warningAt(place, "unknown-" + lowercase(nameOf(table)), unknownNameMessage(result, name, table)));
    }
}

} // namespace hs
