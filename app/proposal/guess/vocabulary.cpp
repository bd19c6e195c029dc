#include "app/proposal/guess/vocabulary.h"

#include "db/base/files.h"
#include "db/base/names.h"
#include "db/formats/table_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace hs::app::guess {
namespace {

/// A row of roles.csv. A name fits if it has all of `needs`, and no known word beyond those and `may`.
struct Pattern {
    /// The table's name may supply one that begins with @.
    std::vector<std::string> needs;
    std::vector<std::string> may;
    int score = 0;
};

struct Vocabulary {
    /// Each word's concept.
    std::map<QString, std::string> concepts;
    std::map<Role, std::vector<Pattern>> patterns;
};

std::vector<db::Row> rowsOfResource(const std::string& name) {
    std::vector<Problem> problems;
    return db::openTable(name, db::readFile(QString::fromStdString(":/proposal/" + name)), "UTF-8")
        .read(name, nullptr, {}, problems)
        .rows();
}

const Vocabulary& vocabulary() {
    static const Vocabulary loaded = [] {
        Vocabulary read;
        for (const db::Row& row : rowsOfResource("words.csv")) {
            for (const std::string& word : splitList(row.cells[1], " ")) {
                read.concepts[QString::fromStdString(word)] = row.cells[0];
            }
        }
        for (const db::Row& row : rowsOfResource("roles.csv")) {
            read.patterns[enumNamed<Role>(row.cells[0]).value()].push_back(
                {splitList(row.cells[1], " "), splitList(row.cells[2], " "), std::stoi(row.cells[3])});
        }
        return read;
    }();
    return loaded;
}

const std::string* conceptOf(const QString& word) {
    const std::string* found = entryOf(vocabulary().concepts, word);
    return found != nullptr || word.size() < 3 || !word.endsWith('s') ? found
                                                                      : entryOf(vocabulary().concepts, word.chopped(1));
}

/// A word that is several run together, as `movespeed` is. Nothing unless all of it is known.
std::optional<std::vector<std::string>> compoundOf(const QString& word) {
    constexpr qsizetype longestWord = 32;
    if (const std::string* whole = conceptOf(word)) {
        return std::vector{*whole};
    }
    for (qsizetype size = word.size() > longestWord ? 0 : word.size() - 2; size >= 2; --size) {
        const std::string* lead = conceptOf(word.first(size));
        if (auto rest = lead != nullptr && *lead != "filler" ? compoundOf(word.sliced(size)) : std::nullopt) {
            rest->insert(rest->begin(), *lead);
            return rest;
        }
    }
    return std::nullopt;
}

void addEnglish(const QString& word, Words& words) {
    if (const auto concepts = compoundOf(word)) {
        append(words.concepts, *concepts);
        return;
    }
    // One slip of the pen, in a word that is long enough to stay itself.
    for (const auto& [known, meaning] : vocabulary().concepts) {
        if (known.size() >= 8 && qAbs(known.size() - word.size()) <= 1 && known.front() == word.front() &&
            editDistance(known.toStdString(), word.toStdString()) == 1) {
            words.concepts.push_back(meaning);
            return;
        }
    }
    ++words.unknown;
}

/// Korean names often have no spaces, so the longest known word is taken at each place.
void addKorean(const QString& run, Words& words) {
    bool isInUnknown = false;
    for (qsizetype at = 0; at < run.size();) {
        qsizetype size = std::min<qsizetype>(run.size() - at, 6);
        while (size > 0 && conceptOf(run.sliced(at, size)) == nullptr) {
            --size;
        }
        if (size > 0) {
            words.concepts.push_back(*conceptOf(run.sliced(at, size)));
        } else if (!isInUnknown) {
            ++words.unknown;
        }
        isInUnknown = size == 0;
        at += std::max<qsizetype>(size, 1);
    }
}

int fitOf(const Pattern& pattern, const Words& name, const Words& context) {
    int fit = pattern.score - 18 * name.unknown;
    for (const std::string_view need : pattern.needs) {
        const bool mayBeContext = need.starts_with('@');
        if (!name.has(need.substr(mayBeContext ? 1 : 0))) {
            if (!mayBeContext || !context.has(need.substr(1))) {
                return 0;
            }
            fit -= 4;
        }
    }
    for (const std::string& meaning : name.concepts) {
        if (!contains(pattern.needs, meaning) && !contains(pattern.needs, "@" + meaning)) {
            if (!contains(pattern.may, meaning)) {
                return 0;
            }
            // `interval` is a better interval than `minInterval`.
            fit -= meaning == "min" || meaning == "max" ? 6 : 1;
        }
    }
    return std::max(fit, 0);
}

} // namespace

bool Words::has(std::string_view meaning) const {
    return contains(concepts, meaning);
}

std::string Words::head() const {
    constexpr auto heads = std::to_array<std::string_view>({"monster", "boss", "player", "spawn", "wave", "stage",
                                                            "level", "manager", "event", "shop", "reward", "other"});
    const auto found = std::find_first_of(concepts.rbegin(), concepts.rend(), heads.begin(), heads.end());
    return found != concepts.rend() ? *found : "";
}

Words wordsOf(std::string_view name) {
    static const QRegularExpression word(R"(((?:1(?=회))?\p{Hangul}+)|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\p{L}+)");
    // `noOfEnemies` is a count, and `enemyNo` an index.
    static const QRegularExpression numberOf("(?:(?<![A-Za-z])no|No)[_ ]?[Oo]f(?![a-z])");
    const QString text = QString::fromStdString(db::composed(name)).replace(numberOf, " number ");
    Words words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        match.hasCaptured(1) ? addKorean(match.captured(), words) : addEnglish(match.captured().toLower(), words);
    }
    std::erase(words.concepts, "filler");
    return words;
}

int fitOf(Role role, const Words& name, const Words& context) {
    int best = 0;
    for (const Pattern& pattern : listAt(vocabulary().patterns, role)) {
        best = std::max(best, fitOf(pattern, name, context));
    }
    return best;
}

bool isNumeric(Role role) {
    using enum Role;
    return !contains(std::array{Monster, Boss, Key, Stage, Wave, Name, Sprite}, role);
}

} // namespace hs::app::guess
