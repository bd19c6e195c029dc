#include "app/cli/output_option.h"

#include "core/base/text.h"

#include <QDir>
#include <QFileInfo>

#include <ostream>

namespace hs::cli {

lab::GuardedOutput guardOutput(const Invocation& call, const QString& file, lab::OutputKind kind) {
    const QString named = call.projectPath();
    const QString project = QFileInfo::exists(named) || !named.contains('@') ? named : named.section('@', 0, -2);
    if (QFileInfo(file) == QFileInfo(project) || file.endsWith(".horde", Qt::CaseInsensitive)) {
        throw UsageError(inQuotes(file.toStdString()) +
                         " names the project itself, or another one. Name another file.");
    }
    return {project, file, kind, call.has("force")};
}

QString makeRoomFor(const Invocation& call, const lab::GuardedOutput& output) {
    if (const QString copy = output.makeRoom(); !copy.isEmpty()) {
        call.err << output.path().toStdString() << ": note: The file that this replaces is kept as "
                 << QDir::toNativeSeparators(copy).toStdString() << '\n';
    }
    return output.path();
}

} // namespace hs::cli
