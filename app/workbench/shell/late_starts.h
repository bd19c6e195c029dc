#pragma once

#include "app/workbench/document/play_request.h"
#include "preview/play/play_controller.h"

#include <QObject>

#include <optional>

namespace hs::ui {

class Document;

/// Gives the preview's runs that start late the typical build of that moment, from the played runs.
class LateStarts : public QObject {
    Q_OBJECT

public:
    /// While `game` is visible, the runs are kept current.
    LateStarts(Document& document, preview::PlayController& play, QWidget& game);

private:
    preview::LateStart startOf(const GameDataPtr& data, const RunSetup& setup);

    Document& document_;
    preview::PlayController& play_;
    /// What the preview's set-up needs played. None unless it starts late.
    std::optional<PlayRequest> request_;
};

} // namespace hs::ui
