#pragma once

#include "app/workbench/document/document.h"

#include <QComboBox>

#include <functional>
#include <string>

namespace hs::ui {

/// Which of the project's snapshots something is compared with, if any. One that has just been taken becomes the
/// choice.
class SnapshotChoice : public QComboBox {
    Q_OBJECT

public:
    explicit SnapshotChoice(Document& document);

    /// Empty for none.
    std::string chosen() const { return currentData().toString().toStdString(); }

private:
    void listSnapshots();

    Document& document_;
    /// The path of the project whose snapshots are listed.
    QString project_;
};

/// The form of the name that a new snapshot is offered.
constexpr const char* datedSnapshotName = "yyyy-MM-dd HH.mm";

/// Asks for a name, takes the snapshot, and then calls `then`, which may be empty, with the name.
void askForSnapshot(Document& document, const std::function<void(const std::string&)>& then = {});

} // namespace hs::ui
