#pragma once

#include "app/workbench/document/document.h"
#include "core/game/rules/card_text.h"

#include <QWidget>

namespace hs::ui {

/// A card, a relic, a synergy, a contract or an upgrade as the player will see it.
class FaceView : public QWidget {
    Q_OBJECT

public:
    explicit FaceView(Document& document);

    /// An empty id shows nothing.
    void showRow(Holder holder, const std::string& id);

    /// Nothing while the row has an error.
    const std::optional<Face>& face() const { return face_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document& document_;
    std::optional<Face> face_;
    QString caption_;
};

} // namespace hs::ui
