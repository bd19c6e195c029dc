#pragma once

#include "app/workbench/document/play_request.h"
#include "app/workbench/lab/lab_page.h"

#include <QCoreApplication>

#include <optional>
#include <string>
#include <vector>

class QCheckBox;
class QDoubleSpinBox;
class QSpinBox;

namespace hs::ui {

/// Targets in, a proposal out, which one button applies. While no other target is given, it offers to remove the
/// stage's worst spike.
class TunePage : public LabPage {
    Q_DECLARE_TR_FUNCTIONS(hs::ui::TunePage)

public:
    TunePage(Document& document, const RunBar& runBar);

    void begin() override;
    /// Takes the worst spike as its only target, and starts.
    void removeSpike();

private:
    void refresh() override;
    void forget() override;
    QDoubleSpinBox* addTarget(const char* objectName, const QString& name, double most);
    void apply();
    std::vector<QDoubleSpinBox*> targets() const { return {danger_, winRate_, count_, difficulty_}; }
    /// The background runs in which the spike is looked for. None unless a stage is selected.
    std::optional<PlayRequest> request() const;

    QCheckBox* spike_;
    /// What the user chose for it, on this stage.
    std::optional<bool> wantsSpike_;
    std::optional<StageId> stage_;
    QDoubleSpinBox* danger_;
    QDoubleSpinBox* winRate_;
    QDoubleSpinBox* count_;
    QDoubleSpinBox* difficulty_;
    QCheckBox* waves_;
    QSpinBox* onlyWave_;
    QCheckBox* previewOnly_;
    CellField* cells_;
    QPushButton* apply_;
    std::vector<std::string> proposed_;
};

} // namespace hs::ui
