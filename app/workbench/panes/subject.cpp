#include "app/workbench/panes/subject.h"

#include "app/editing/view_changes.h"
#include "app/workbench/panes/stage_tabs.h"

#include <QCoreApplication>

#include <map>

namespace hs::ui {
namespace {

struct SubjectText {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::DesignPage)
};

} // namespace

Below belowSubject(const db::ProjectState& state, const Subject& subject) {
    switch (subject.kind) {
    case Subject::Kind::Stage: return Below::Forecast;
    case Subject::Kind::Map: return Below::Map;
    case Subject::Kind::Table: return app::isAboutStages(state, subject.table) ? Below::Forecast : Below::Nothing;
    case Subject::Kind::Family:
        return subject.table == TableId::Deck            ? Below::Decks
               : subject.table == TableId::EffectReading ? Below::EffectNames
                                                         : Below::Parts;
    default: return Below::Nothing;
    }
}

std::optional<std::pair<QString, QString>> familyTitles(const std::string& table) {
    const QString effects = SubjectText::tr("Effects");
    const std::map<std::string, std::pair<QString, QString>> titles{
        {nameOf(TableId::Card), {SubjectText::tr("Cards"), effects}},
        {nameOf(TableId::Relic), {SubjectText::tr("Relics"), effects}},
        {nameOf(TableId::Synergy), {SubjectText::tr("Synergies"), effects}},
        {nameOf(TableId::Contract), {SubjectText::tr("Contracts"), effects}},
        {nameOf(TableId::Upgrade), {SubjectText::tr("Upgrades and unlocks"), effects}},
        {nameOf(TableId::Affix), {SubjectText::tr("Elite affixes"), effects}},
        {nameOf(TableId::Squad), {SubjectText::tr("Squads"), SubjectText::tr("Members")}},
        {nameOf(TableId::BossMove), {SubjectText::tr("Boss moves"), SubjectText::tr("Steps")}},
        {nameOf(TableId::Campaign), {SubjectText::tr("Campaigns"), SubjectText::tr("Nodes")}},
        {nameOf(TableId::Passive), {SubjectText::tr("Passives"), SubjectText::tr("Levels")}},
        {nameOf(TableId::Doll), {SubjectText::tr("Dolls"), SubjectText::tr("Levels")}},
        {nameOf(TableId::Deck), {SubjectText::tr("Decks"), {}}},
        {nameOf(TableId::EffectReading), {SubjectText::tr("Effect names"), {}}}};
    return titles.contains(table) ? std::optional(titles.at(table)) : std::nullopt;
}

bool goToStageOf(Document& document, const db::Table& table, const db::Row& row) {
    const bool ofWave = table.name() == TableId::Wave || table.name() == TableId::WaveSpawn;
    for (const auto& [stage, stageRow] : document.stageRows()) {
        if (table.name() == TableId::Stage && toText(stage) == table.keyPart(row, 0)) {
            document.selection().setStage(stage);
            return false; // Its own row is in the raw table.
        }
        if ((ofWave || StageTabs::shows(table.name())) && toText(stage) == table.keyPart(row, 0)) {
            document.selection().setStage(stage);
            if (ofWave) {
                document.selection().setWave(toQt(table.keyPart(row, 1)).toInt());
            }
            return ofWave ? document.wave() && std::to_string(*document.wave()) == table.keyPart(row, 1)
                          : !document.selection().hasWaves() ||
                                (table.name() != TableId::StageMonster && table.name() != TableId::StageQuota);
        }
    }
    return false;
}

} // namespace hs::ui
