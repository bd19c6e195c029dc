#include "app/analysis/built_ins.h"
#include "app/workbench/shell/workbench.h"
#include "preview/common/art.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QApplication>
#include <QTextLayout>

namespace hs::test {
namespace {

using testing::HasSubstr;

class Korean : public Window {
protected:
    void TearDown() override { ui::chooseLanguage(ui::Language::English); }
};

using KoreanWithPreview = WithPreview<Korean>;

TEST_F(KoreanWithPreview, TheMenuSwitchesTheWindowAndKeepsTheProjectAndTheStage) {
    query("new", {"--sample"});
    window.reset();
    const ui::Workbench workbench;
    workbench.window().flows().start({project()});
    workbench.window().document().selection().setPlayed({StageId{5}});
    const auto undoText = [&] { return workbench.window().findChild<QAction*>("undo")->text(); };
    for (const auto& [command, undo] : {std::pair("korean", "실행 취소"), {"english", "Undo"}}) {
        workbench.window().findChild<QAction*>(command)->trigger();
        ASSERT_TRUE(eventually([&, text = undo] { return undoText().contains(text); })) << command;
        EXPECT_EQ(workbench.window().document().project()->path(), project());
        EXPECT_EQ(workbench.window().document().stage(), StageId{5});
    }
}

TEST_F(Korean, WordsProblemsAndTheSampleButChangesNoResult) {
    query("new", {"--sample"});
    const QStringList batch{"--stage", "5", "--runs", "4"};
    const nlohmann::json english = query("simulate", batch);
    QFile::remove(project());
    ui::chooseLanguage(ui::Language::Korean);
    query("new", {"--sample"});
    EXPECT_EQ(query("show", {"Stage"})[4]["Name"], "노르시엘");
    EXPECT_EQ(query("simulate", batch)["digest"], english["digest"]);
    EXPECT_THAT(cli("set", {"Stage[1].DurationSec=-1"}).err,
                testing::AllOf(HasSubstr("DurationSec"), HasSubstr("허용 범위: 0~86400")));
}

TEST_F(Korean, BothFontsHaveGlyphsForHangul) {
    for (const QFont& font : {QApplication::font(), preview::gameFont(16, true)}) {
        QTextLayout layout("웨이브똠", font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        ASSERT_FALSE(layout.glyphRuns().isEmpty());
        for (const QGlyphRun& run : layout.glyphRuns()) {
            EXPECT_FALSE(run.glyphIndexes().contains(0)) << run.rawFont().familyName().toStdString();
        }
    }
}

} // namespace
} // namespace hs::test
