#include "app/lab/sweep.h"
#include "app/workbench/lab/cell_field.h"
#include "app/workbench/lab/pages.h"

#include <QCoreApplication>

namespace hs::ui {

namespace {

class SweepPage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::SweepPage)

public:
    SweepPage(Document& document, const RunBar& runBar)
        : LabPage(document, runBar, tr("Sweep"),
                  tr("Name a cell and its values, as a list or as FROM:TO:STEPS, for curves of the win rate and the "
                     "danger. A second "
                     "cell makes heat maps. Nothing is edited.")) {
        across_ = addCellField("across", tr("Cell"), "Monster[*].Attack*=0.5:2:7");
        down_ = addCellField("down", tr("Second cell, if any"), "Monster[Bat].Hp=10,20,40");
    }

    void begin() override {
        start([this, wanted = order(), across = across_->text().trimmed().toStdString(),
               down = down_->text().trimmed().toStdString()](lab::Lab& lab) {
            std::vector axes{lab::parseSweep(across)};
            if (!down.empty()) {
                axes.push_back(lab::parseSweep(down));
            }
            return showing(lab::sweep(lab, wanted.trial(), axes, wanted.plan).findings);
        });
    }

private:
    CellField* across_;
    CellField* down_;
};

} // namespace

LabPage* makeSweepPage(Document& document, const RunBar& runBar) {
    return new SweepPage(document, runBar);
}

} // namespace hs::ui
