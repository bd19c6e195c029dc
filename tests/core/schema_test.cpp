#include "app/analysis/built_ins.h"
#include "app/analysis/composed_text.h"
#include "core/base/translation.h"
#include "core/checks/compiler.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace hs::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> ownSchemaNames(const db::ProjectState& state) {
    std::vector<std::string> names;
    for (const TableSchema& schema : state.schemas()) {
        if (schema.id == TableId::Own) {
            names.push_back(schema.name);
        }
    }
    return names;
}

db::Table ownTable(const std::string& name, const std::vector<std::vector<std::string>>& lines) {
    std::vector<db::Row> rows;
    rows.reserve(lines.size());
    for (const std::vector<std::string>& cells : lines) {
        rows.push_back({RowId{std::ssize(rows) + 1}, static_cast<double>(rows.size()), cells});
    }
    db::TableHeader header;
    header.columns = {{.name = "Id"}, {.name = "Price"}};
    return {name, nullptr, header, rows};
}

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
            EXPECT_TRUE(!column.onlyWhen || schema.findColumn(*column.onlyWhen) != nullptr);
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

TEST(Schema, AProjectsRegistryFollowsItsOwnTablesAndNoOtherProjects) {
    db::ProjectState state;
    state.put(ownTable("Shop", {}));
    const db::ProjectState before = state;
    state.put(ownTable("Loot", {}));
    EXPECT_THAT(ownSchemaNames(state), ElementsAre("Loot", "Shop"));
    EXPECT_EQ(state.schemas().find("loot")->columns.back().name, "Price");
    state.remove("Shop");
    EXPECT_THAT(ownSchemaNames(state), ElementsAre("Loot"));
    EXPECT_THAT(ownSchemaNames(before), ElementsAre("Shop"));
    EXPECT_EQ(builtInSchemas().find("Loot"), nullptr);
}

TEST(Schema, ATypedTableOfTheDesignersIsCheckedAndBlocksNoStage) {
    db::ProjectState state = stateOf({{"Stage", "StageId,DurationSec\n1,60"}});
    state.put(ownTable("Shop", {{"Axe", "12o"}, {"Axe", "3"}}));
    SchemaRegistry schemas = state.schemas();
    schemas.add(
        {.columns = {{.name = "Id", .isKey = true}, {.name = "Price", .type = CellType::Integer}}, .name = "Shop"});
    const Compiled compiled =
        Compiler(app::textsOf(app::standInTables())).compile(schemas, app::textsOf(state), {}, {});
    std::vector<std::string> found;
    for (const Problem& problem : compiled.problems) {
        if (problem.isError()) {
            found.push_back(problem.table + "." + problem.column + " " + problem.code);
        }
    }
    EXPECT_THAT(found, ElementsAre("Shop.Price not-a-number", "Shop.Id repeated-key"));
    EXPECT_TRUE(compiled.data->isPlayable(StageId{1}));
}

TEST(Text, EveryUnicodeSpaceIsTrimmed) {
    EXPECT_EQ(trimmed("\u3000\u2003 \t숲 길\u00A0\u200B\u202F\r\n"), "숲 길");
    EXPECT_EQ(trimmed("\u2009"), "");
    EXPECT_EQ(trimmed(" \xFF "), "\xFF");
}

TEST(Text, ACountTakesItsPluralForm) {
    EXPECT_EQ(FileText::tr("%n row(s)", nullptr, 1), "1 row");
    EXPECT_EQ(FileText::tr("%n row(s)", nullptr, 0), "0 rows");
    EXPECT_EQ(FileText::tr("%n row(s)", nullptr, 2), "2 rows");
}

} // namespace
} // namespace hs::test
