#include "app/exchange/export/exporter.h"
#include "app/exchange/import/importer.h"
#include "app/exchange/versions/versions.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"
#include "db/formats/registry.h"
#include "db/formats/table_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

namespace hs::test {

namespace {

/// A line for each row, with a bar between its cells and no quoting.
class BarFormat final : public db::TableFormat {
public:
    std::string name() const override { return "Bars"; }
    db::Suffixes suffixes() const override { return {"bars"}; }

    db::Grid read(const std::string&, std::string_view bytes, const std::string&) const override {
        const auto take = [](std::string_view& rest, db::Record& record) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            record = {rest.substr(0, line.size() + 1), rest.substr(line.size(), 1)};
            for (const QString& cell : QString::fromUtf8(line).split('|')) {
                record.fields.push_back({cell.toStdString()});
            }
            rest.remove_prefix(record.source.size());
        };
        return {std::string(bytes), take, {.bom = false}};
    }

    std::string write(const db::Table& table) const override {
        std::string text = db::textLayoutOf(table).headerSource;
        for (const db::Row& row : table.rows()) {
            std::vector<std::string> cells;
            for (const std::size_t column : table.fieldColumns()) {
                cells.push_back(row.cells[column]);
            }
            text += joined(cells, "|") + '\n';
        }
        return text;
    }
};

class NewFormat : public testing::Test {
protected:
    void SetUp() override {
        db::fileFormats().push_back(std::make_shared<BarFormat>());
        QDir().mkpath(path("game"));
        db::writeFile(path("game/Monster.bars"), "MonsterId|Hp\nBat|2\nImp|40\n");
    }
    void TearDown() override { db::fileFormats().pop_back(); }

    QString path(const QString& name) const { return folder_.filePath(name); }

    db::ProjectState imported() const {
        const app::ImportPlan plan = app::planImport({}, path("a.horde"), {path("game")});
        EXPECT_TRUE(plan.isClean());
        return db::withChanges({}, plan.changes);
    }

private:
    QTemporaryDir folder_;
};

TEST_F(NewFormat, IsFoundInAFolderAndImported) {
    const db::ProjectState state = imported();
    const db::Table& monsters = state.table(TableId::Monster);
    EXPECT_EQ(monsters.fieldNames(), (std::vector<std::string>{"MonsterId", "Hp"}));
    EXPECT_EQ(monsters.rowAddresses(), (std::vector<std::string>{"Bat", "Imp"}));
    EXPECT_EQ(db::formatOf(monsters).name(), "Bars");
}

TEST_F(NewFormat, IsExportedAsItself) {
    db::ProjectState state = imported();
    db::assign(state, db::parseAssignment("Monster[Bat].Hp=3").value()).swapWith(state);
    app::writeExport(app::planExport(state, path("a.horde"), {.folder = path("game")}), path("a.horde"));
    EXPECT_EQ(db::readFile(path("game/Monster.bars")), "MonsterId|Hp\nBat|3\nImp|40\n");
}

TEST_F(NewFormat, IsComparedAsAFolderAndAsAFile) {
    const db::ProjectState state = imported();
    db::writeFile(path("game/Monster.bars"), "MonsterId|Hp\nBat|2\nImp|41\n");
    for (const char* version : {"game", "game/Monster.bars"}) {
        const std::vector<db::Difference> differences = app::diffWithProject(path(version), state);
        ASSERT_EQ(differences.size(), 1U) << version;
        EXPECT_EQ(differences.front().address(), "Monster[Imp].Hp");
    }
}

TEST(FormatData, AnUneditedLayoutEqualsTheDefaults) {
    db::TableHeader header;
    db::textLayoutOf(header).separator = ';';
    EXPECT_NE(header, db::TableHeader());
    EXPECT_NE(db::TableHeader(), header);
    db::textLayoutOf(header).separator = ',';
    EXPECT_EQ(header, db::TableHeader());
}

} // namespace

} // namespace hs::test
