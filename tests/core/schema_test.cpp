#include "core/base/translation.h"
#include "core/model/rows/build_rows.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/settings.h"
#include "core/model/rows/stage_rows.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/model/wave_plan.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace hs::test {
namespace {

using testing::ElementsAre;

TEST(Schema, AHandleNamesTheColumnThatFillsItsMember) {
    EXPECT_EQ(nameOf(&MonsterRow::hp), "Hp");
    EXPECT_EQ(nameOf(&SpawnRow::budget), "TotalBudget");
    EXPECT_EQ(nameOf(&DeckRules::maxCards), "MaxCards");
    EXPECT_EQ(nameOf(&Settings::dodgeReactionSec), "DodgeReactionSec");
    EXPECT_EQ(schemaOf(TableId::Relic)[&Named::id].name, "RelicId");
    EXPECT_THROW(nameOf(&Named::id), std::out_of_range);
    EXPECT_THROW(schemaOf(TableId::Stage).indexOf(&MonsterRow::hp), std::logic_error);
}

TEST(Schema, NoTwoColumnsOfATableFillOneMemberAndTheirRulesNameColumnsThatItHas) {
    for (const TableSchema& schema : builtInSchemas()) {
        for (const Column& column : schema.columns) {
            SCOPED_TRACE(schema.name + "." + column.name);
            EXPECT_EQ(schema.findColumn(column.handle.value()), &column);
            for (const auto& conditions : column.readWhen) {
                for (const ReadCondition& condition : conditions) {
                    EXPECT_NE(schema.findColumn(condition.column), nullptr);
                }
            }
            for (const auto& [choice, text] : column.presets) {
                EXPECT_EQ(parseCell(column, text, DecimalMark::Point).error, "");
            }
            EXPECT_TRUE(!column.notBelow || schema.findColumn(*column.notBelow) != nullptr);
            EXPECT_EQ(column.type == CellType::Choice, !column.choices.empty());
        }
    }
}

TEST(Schema, AChoiceIsItsEnumeratorsName) {
    EXPECT_THAT(schemaOf(TableId::Wave)[&WaveRow::kind].choices, ElementsAre("Normal", "Boss", "Bonus", "Survival"));
    EXPECT_THAT(schemaOf(TableId::StageEvent)[&EventPart::kind].choices,
                ElementsAre("Swarm", "Rumble", "Ring", "Elite", "Boss"));
    EXPECT_EQ(enumNamed<Behavior>("Splitter"), Behavior::Splitter);
    EXPECT_EQ(enumNamed<Behavior>("Split"), std::nullopt);
}

} // namespace
} // namespace hs::test
