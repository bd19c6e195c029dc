#include "db/formats/xlsx/references.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

QString lettersOf(std::size_t column) {
    QString letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.prepend(QChar(static_cast<int>('A' + (rest - 1) % 26)));
    }
    return letters;
}

} // namespace

CellPlace placeNamed(QStringView reference) {
    std::size_t column = 0;
    for (; !reference.isEmpty() && reference.front().isLetter() && column < 100'000; reference = reference.mid(1)) {
        column = column * 26 + static_cast<std::size_t>(reference.front().toUpper().unicode() - u'A' + 1);
    }
    return {std::max(1U, reference.toUInt()) - 1, std::max<std::size_t>(1, column) - 1};
}

std::string referenceOf(CellPlace place) {
    return lettersOf(place.second).toStdString() + std::to_string(place.first + 1);
}

Area Area::named(const QString& text) {
    const auto corner = [](const QString& name) {
        const CellPlace place = placeNamed(QString(name).remove('$'));
        const qsizetype mark = name.lastIndexOf('$');
        const bool fixesRow = mark >= 0 && mark + 1 < name.size() && name.at(mark + 1).isDigit();
        return std::pair(Coordinate{place.first, fixesRow}, Coordinate{place.second, name.startsWith('$')});
    };
    const QString first = text.section(':', 0, 0);
    const auto [top, left] = corner(first);
    const auto [bottom, right] = corner(text.section(':', -1));
    if (!text.contains(':') || first.isEmpty()) {
        return {Shape::Cell, top, left, top, left};
    }
    if (first.back().isLetter()) {
        return {Shape::Columns, {0, true}, left, {lastSheetRow, true}, right};
    }
    if (std::ranges::none_of(first, [](QChar each) { return each.isLetter(); })) {
        return {Shape::Rows, top, {0, true}, bottom, {lastSheetColumn, true}};
    }
    return top.index <= bottom.index ? Area{Shape::Block, top, left, bottom, right}
                                     : Area{Shape::Block, bottom, left, top, right};
}

QString Area::text() const {
    const auto corner = [&](Coordinate row, Coordinate column) -> QString {
        return (shape == Shape::Rows ? QString() : (column.isFixed ? "$" : "") + lettersOf(column.index)) +
               (shape == Shape::Columns ? QString() : (row.isFixed ? "$" : "") + QString::number(row.index + 1));
    };
    return shape == Shape::Cell ? corner(top, left) : corner(top, left) + ':' + corner(bottom, right);
}

QString Area::textFrom(CellPlace place) const {
    const auto spelled = [](Coordinate at, std::size_t own) {
        return at.isFixed ? QString::number(at.index + 1)
                          : QString("[%1]").arg(static_cast<qint64>(at.index) - static_cast<qint64>(own));
    };
    const auto corner = [&](Coordinate row, Coordinate column) -> QString {
        return 'R' + spelled(row, place.first) + 'C' + spelled(column, place.second);
    };
    return shape == Shape::Cell ? corner(top, left) : corner(top, left) + ':' + corner(bottom, right);
}

bool Area::holds(CellPlace place) const {
    return place.first >= top.index && place.first <= bottom.index && place.second >= left.index &&
           place.second <= right.index;
}

Area Area::copied(CellPlace from, CellPlace to) const {
    // As in Excel, it wraps round the sheet's edges.
    const auto row = [&](Coordinate at) {
        return at.isFixed ? at : Coordinate{(at.index + to.first - from.first) % (lastSheetRow + 1)};
    };
    const auto column = [&](Coordinate at) {
        return at.isFixed ? at : Coordinate{(at.index + to.second - from.second) % (lastSheetColumn + 1)};
    };
    return {shape, row(top), column(left), row(bottom), column(right)};
}

QString FormulaToken::sheet() const {
    const QString name = prefix.left(prefix.size() - 1);
    return name.startsWith('\'') ? name.mid(1, name.size() - 2).replace("''", "'") : name;
}

std::vector<FormulaToken> tokensOfFormula(const QString& formula) {
    // After the sheet, a group for each kind, in their order.
    static const QRegularExpression piece(
        R"re(('(?:[^']|'')++'!|(?:\[\d+\])?[\w.]++(?::[\w.]++)?!)?(?:("(?:[^"]|"")*+"))re"
        R"re(|((?:\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\w.(\[])))re"
        R"re(|([\w.]*+\[(?:'.|[^\[\]]|\[(?:'.|[^\]])*+\])*+\]))re"
        R"re(|((?:\d+\.?\d*|\.\d+)(?:[Ee][+-]?\d+)?)|([\w.]++\()|([\w.\\]++)|(<>|<=|>=|.)))re",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::DotMatchesEverythingOption);
    std::vector<FormulaToken> tokens;
    for (const QRegularExpressionMatch& match : piece.globalMatch(formula)) {
        const int group = match.lastCapturedIndex();
        tokens.push_back({static_cast<FormulaToken::Kind>(group - 2), match.captured(group), match.captured(1)});
    }
    return tokens;
}

QString withReferences(const QString& formula, const std::function<QString(const Area&, const QString&)>& change) {
    QString changed;
    for (const FormulaToken& token : tokensOfFormula(formula)) {
        changed += token.prefix;
        changed +=
            token.kind == FormulaToken::Kind::Reference ? change(Area::named(token.text), token.sheet()) : token.text;
    }
    return changed;
}

} // namespace hs::db
