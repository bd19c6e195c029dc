#include "app/report/without_folders.h"

#include <QRegularExpression>
#include <QString>

namespace hs::lab {

std::string withoutFolders(const std::string& message) {
    static const QRegularExpression folders(R"re("[^"]*[/\\](?=[^"/\\]*"([ ,.]|$)))re");
    return QString::fromStdString(message).replace(folders, "\"").toStdString();
}

std::string withoutAbsoluteFolders(const std::string& text) {
    // A folder on a Windows drive may have spaces in its name.
    static const QRegularExpression folders(
        R"re((?<![^\s"'(])(?:[A-Za-z]:\\(?:[^\\/:\n]+\\)+|(?:[A-Za-z]:/|\\\\|~?/)(?:[^\s\\/]+[\\/]){2,}))re");
    return QString::fromStdString(text).remove(folders).toStdString();
}

} // namespace hs::lab
