#pragma once

#include <QRegularExpression>
#include <QString>

#include <vector>

namespace hs::app {

/// The patterns of .gitignore files. They are read here, and not by git, so that they also hold in a downloaded
/// archive and on a machine without git.
class IgnoreRules {
public:
    /// Adds the file of `folder`, which is empty or ends with a slash. Its rules win over those added before.
    void add(const QString& folder, const QString& text);
    /// `path` is from the same root as the folders. What lies in an ignored folder need not be asked about.
    bool ignores(const QString& path, bool isFolder) const;

private:
    struct Rule {
        QRegularExpression pattern;
        bool isException = false;
        bool isForFolders = false;
        /// The pattern has no slash, and so is matched against the last name alone.
        bool isForNames = false;
    };

    std::vector<Rule> rules_;
};

} // namespace hs::app
