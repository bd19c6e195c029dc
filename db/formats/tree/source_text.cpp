#include "db/formats/tree/source_text.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "db/base/names.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/tree/source_limits.h"

#include <QByteArrayView>

#include <algorithm>
#include <optional>

namespace hs::db {

SourceText::SourceText(std::string path, SharedBytes bytes)
    : path_(std::move(path)), bytes_(std::move(bytes)), text_(*bytes_) {
    if (text_.size() > limits::fileBytes) {
        throw Error(path_, FileText::tr("The file is over the limit of 256 MB. Split it, or leave it out."));
    }
    if (text_.find('\0') == std::string_view::npos && QByteArrayView(*bytes_).isValidUtf8()) {
        hasBom_ = text_.starts_with("\xEF\xBB\xBF");
        text_.remove_prefix(hasBom_ ? 3 : 0);
        return;
    }
    DecodedText decoded = decode(path_, text_, "");
    encoding_ = decoded.encoding;
    hasBom_ = decoded.bom;
    decoded_ = std::move(decoded.text);
    text_ = decoded_;
}

std::string SourceText::lineEnd() const {
    return text_.substr(lineStop(0)).starts_with("\r\n") ? "\r\n" : "\n";
}

std::size_t SourceText::lineBegin(std::size_t offset) const {
    return text_.substr(0, offset).rfind('\n') + 1;
}

std::size_t SourceText::lineStop(std::size_t offset) const {
    return std::min(text_.find_first_of("\r\n", offset), text_.size());
}

std::string SourceText::indentAt(std::size_t offset) const {
    const std::string_view line = text_.substr(lineBegin(offset));
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

std::pair<std::size_t, std::size_t> SourceText::placeOf(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const auto characters =
        std::ranges::count_if(between(lineBegin(offset), offset), [](unsigned char c) { return (c & 0xC0U) != 0x80U; });
    return {countLineEnds(text_.substr(0, offset)) + 1, static_cast<std::size_t>(characters) + 1};
}

std::string SourceText::encoded(std::string_view text) const {
    if (encoding_.empty()) {
        return (hasBom_ ? "\xEF\xBB\xBF" : "") + std::string(text);
    }
    std::optional<std::string> bytes = encode(text, encoding_, hasBom_);
    if (!bytes) {
        throw Error(
            path_, FileText::tr("The file is in %1, which cannot hold the new text. Save it as UTF-8.").arg(encoding_));
    }
    return std::move(*bytes);
}

void SourceText::refuse(std::size_t offset, const std::string& message) const {
    throw Unreadable({.code = "unreadable-file", .message = message, .file = path_, .line = placeOf(offset).first});
}

void SourceText::refuseSyntax(std::size_t offset, const std::string& format, const std::string& what) const {
    if (const std::size_t marker = text_.find("\n<<<<<<< "); marker != std::string_view::npos) {
        refuse(marker + 1, FileText::tr("The file has a merge conflict here. Resolve it in git."));
    }
    refuse(offset, FileText::tr("This is not valid %1 (%2). Correct it, or restore the file.").arg(format, what));
}

void SourceText::checkLimits(std::size_t offset, std::size_t depth, std::size_t values) const {
    if (depth > limits::sourceDepth) {
        refuse(offset, FileText::tr("Values are nested more than %1 deep. Flatten them, or leave the file out.")
                           .arg(limits::sourceDepth));
    }
    if (values > limits::sourceValues) {
        refuse(offset,
               FileText::tr("The file has more than %1 values. Split it, or leave it out.").arg(limits::sourceValues));
    }
}

std::string fileStem(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return std::string(name.substr(0, name.rfind('.')));
}

std::string folderPart(std::string_view path) {
    return std::string(path.substr(0, path.rfind('/') + 1));
}

bool isCalled(const std::string& path, const std::string& name) {
    const std::string wanted = "/" + composed(name);
    const std::string whole = "/" + composed(path);
    return whole.ends_with(wanted) || whole.substr(0, whole.rfind('.')).ends_with(wanted);
}

} // namespace hs::db
