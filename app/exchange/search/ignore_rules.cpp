#include "app/exchange/search/ignore_rules.h"

#include <QStringList>

#include <cstddef>
#include <utility>

namespace hs::app {
namespace {

QString expressionOfGlob(const QString& glob) {
    QString expression;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QStringView rest = QStringView(glob).mid(i);
        const bool beginsName = i == 0 || glob[i - 1] == '/';
        if (beginsName && rest.startsWith(u"**/")) {
            expression += "(?:.*/)?";
            i += 2;
        } else if (beginsName && rest == u"**") {
            expression += ".+";
            ++i;
        } else if (glob[i] == '*' || glob[i] == '?') {
            expression += glob[i] == '?' ? "[^/]" : expression.endsWith("[^/]*") ? "" : "[^/]*";
        } else if (const qsizetype end = glob.indexOf(']', i + 2); glob[i] == '[' && end > 0) {
            expression += glob.mid(i, end + 1 - i).replace("[!", "[^");
            i = end;
        } else {
            i += glob[i] == '\\' && rest.size() > 1 ? 1 : 0;
            expression += QRegularExpression::escape(glob.mid(i, 1));
        }
    }
    return expression;
}

} // namespace

void IgnoreRules::add(const QString& folder, const QString& text) {
    for (QString line : text.split('\n')) {
        while (line.endsWith('\r') || (line.endsWith(' ') && !line.endsWith("\\ "))) {
            line.chop(1);
        }
        if (line.isEmpty() || line.startsWith('#')) {
            continue;
        }
        Rule rule{{}, line.startsWith('!'), line.endsWith('/')};
        line = line.mid(rule.isException ? 1 : 0).chopped(rule.isForFolders ? 1 : 0);
        rule.isForNames = !line.contains('/');
        rule.pattern.setPattern(
            QRegularExpression::anchoredPattern((rule.isForNames ? QString() : QRegularExpression::escape(folder)) +
                                                expressionOfGlob(line.mid(line.startsWith('/') ? 1 : 0))));
        if (rule.pattern.isValid()) {
            rules_.push_back(std::move(rule));
        }
    }
}

bool IgnoreRules::ignores(const QString& path, bool isFolder) const {
    const QString name = path.mid(path.lastIndexOf('/') + 1);
    for (std::size_t i = rules_.size(); i-- > 0;) {
        const Rule& rule = rules_[i];
        if ((isFolder || !rule.isForFolders) && rule.pattern.match(rule.isForNames ? name : path).hasMatch()) {
            return !rule.isException;
        }
    }
    return false;
}

} // namespace hs::app
