#include "db/formats/unity/unity_file.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

SharedBytes textAsset(const std::string& path, const SharedBytes& bytes) {
    const bool isUtf16 = bytes->starts_with("\xFF\xFE") || bytes->starts_with("\xFE\xFF");
    if (!isUtf16 && std::string_view(*bytes).substr(0, 64).find('\0') != std::string_view::npos) {
        throw Unreadable(warningIn(path, "binary-file",
                                   FileText::tr("This is a binary Unity file. In Unity, set Edit > Project Settings > "
                                                "Editor > Asset Serialization to Force Text.")));
    }
    return bytes;
}

} // namespace

UnityFile::UnityFile(const std::string& path, const SharedBytes& bytes) : source(path, textAsset(path, bytes)) {
    const std::string_view text = source.text();
    if (text.starts_with("version https://git-lfs")) {
        throw Unreadable(
            warningIn(path, "binary-file", FileText::tr("Git LFS has not fetched this file. Run `git lfs pull`.")));
    }
    constexpr std::string_view mark = "--- !u!";
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
        if (at > 0 && text[at - 1] != '\n') {
            continue;
        }
        const std::string_view line = source.between(at + mark.size(), source.lineStop(at));
        if (!documents_.empty()) {
            documents_.back().end = at;
        }
        documents_.push_back({static_cast<UnityClass>(static_cast<int>(leadingInteger(line))),
                              leadingInteger(line.substr(line.find('&') + 1)),
                              line.find("stripped") != std::string_view::npos, at + mark.size() + line.size(),
                              text.size()});
        places_.emplace(documents_.back().id, documents_.size() - 1);
        source.checkLimits(at, 0, documents_.size());
    }
    if (documents_.empty() || text.find("\n<<<<<<< ") != std::string_view::npos) {
        source.refuseSyntax(0, "Unity YAML", FileText::tr("expected %1").arg(mark));
    }
}

const UnityDocument* UnityFile::find(std::int64_t id) const {
    const std::size_t* place = entryOf(places_, id);
    return place != nullptr ? &documents_[*place] : nullptr;
}

const TreeNode& UnityFile::fieldsOf(const UnityDocument& document) const {
    if (const TreeNode* known = entryOf(parsed_, document.begin)) {
        return *known;
    }
    std::size_t values = values_;
    TreeNode root = parseYaml(source, document.begin, document.end, values);
    if (root.children.size() != 1 || root.children.front().kind != NodeKind::Record) {
        source.refuseSyntax(root.children.empty() ? document.begin : root.children.back().entry, "Unity YAML",
                            FileText::tr("expected %1").arg(FileText::tr("a class with its fields indented below it")));
    }
    values_ = values;
    return parsed_[document.begin] = std::move(root.children.front());
}

std::string_view UnityFile::after(const UnityDocument& document, std::string_view key) const {
    const std::string_view text = source.between(document.begin, document.end);
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::string_view rest = text.substr(at + key.size());
        const std::string_view before = text.substr(0, at);
        if (rest.starts_with(':') && (before.ends_with("\n  ") || before.ends_with("\n    "))) {
            return rest.substr(1);
        }
    }
    return {};
}

std::string_view UnityFile::lineOf(const UnityDocument& document, std::string_view key) const {
    const std::string_view rest = after(document, key);
    return trimmed(rest.substr(0, rest.find('\n')));
}

UnityLink UnityFile::linkOf(const UnityDocument& document, std::string_view key) const {
    const std::string_view rest = after(document, key);
    return UnityLink::in(rest.substr(0, rest.find('}')));
}

std::string UnityFile::nameOf(const UnityDocument& document) const {
    const std::string_view line = lineOf(document, "m_Name");
    const bool needsParsing = line.starts_with('"') || line.starts_with('\'') || line.size() > 60;
    return needsParsing ? fieldsOf(document).textOf("m_Name") : std::string(line);
}

} // namespace hs::db
