#pragma once

#include "app/workbench/lab/lab_page.h"

class QComboBox;

namespace hs::ui {

/// A batch of one bot, drawn as it grows.
class SimulatePage : public LabPage {
    Q_OBJECT

public:
    SimulatePage(Document& document, const RunBar& runBar);

    void begin() override;

private:
    void presentBatch(const std::shared_ptr<const Batch>& batch);

    QComboBox* until_;
    /// Of the batch in hand.
    std::optional<lab::Trial> playing_;
};

} // namespace hs::ui
