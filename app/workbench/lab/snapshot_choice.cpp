#include "app/workbench/lab/snapshot_choice.h"

#include "app/lab/snapshots.h"

#include <QDateTime>

#include <algorithm>
#include <utility>
#include <vector>

namespace hs::ui {

SnapshotChoice::SnapshotChoice(Document& document) : document_(document) {
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(&document, &Document::changed, this, &SnapshotChoice::listSnapshots);
    listSnapshots();
}

void SnapshotChoice::listSnapshots() {
    const QSignalBlocker filling(this); // Its users follow Document::changed() themselves.
    const QString path = document_.project() != nullptr ? document_.project()->path() : QString();
    if (std::exchange(project_, path) != path) {
        clear();
    }
    QVariant choice = currentData();
    const std::vector<lab::Snapshot> snapshots = lab::snapshotsOf(document_.state());
    for (const lab::Snapshot& snapshot : snapshots) {
        if (std::ssize(snapshots) == count() && findData(toQt(snapshot.name)) < 0) {
            choice = toQt(snapshot.name);
        }
    }
    clear();
    addItem(tr("with no comparison"));
    for (const lab::Snapshot& snapshot : snapshots) {
        addItem(tr("against %1").arg(toQt(snapshot.name)), toQt(snapshot.name));
    }
    setCurrentIndex(std::max(0, findData(choice)));
}

void askForSnapshot(Document& document, const std::function<void(const std::string&)>& then) {
    emit document.prompted(
        {SnapshotChoice::tr("Name of the snapshot"), QDateTime::currentDateTime().toString(datedSnapshotName),
         SnapshotChoice::tr("It keeps the tables and maps as they are now, inside the project."),
         [&document](const std::string& name) { return lab::takeSnapshot(document.state(), name); }, then});
}

} // namespace hs::ui
