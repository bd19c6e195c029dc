#include "db/csv/encoding.h"

#include "core/data/text.h"
#include "db/files.h"
#include "db/xlsx/xlsx_reader.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <memory>

namespace hs::db {
namespace {

/// Qt also knows "CP949", but under that name it garbles 똠 and turns \ into ₩.
constexpr const char* korean = "windows-949";

struct Bom {
    std::string_view bytes;
    const char* encoding;
};
constexpr std::array<Bom, 5> boms{{{"\xEF\xBB\xBF", "UTF-8"},
                                   {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
                                   {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                                   {"\xFF\xFE", "UTF-16LE"},
                                   {"\xFE\xFF", "UTF-16BE"}}};

QByteArrayView viewOf(std::string_view bytes) {
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

std::string canonicalName(const std::string& name) {
    const std::string folded = foldedName(name);
    if (folded == "cp949" || folded == "uhc" || folded == "euckr" || folded == "ms949" || folded == "windows949") {
        return korean;
    }
    for (const Bom& bom : boms) {
        if (folded == foldedName(bom.encoding)) {
            return bom.encoding;
        }
    }
    // Excel writes Microsoft's supersets, which differ from the standards in a few characters.
    return folded == "utf16"      ? "UTF-16LE"
           : folded == "iso88591" ? "windows-1252"
           : folded == "shiftjis" ? "windows-932"
                                  : name;
}

QString toUnicode(std::string_view bytes, const std::string& encoding) {
    return QStringDecoder(encoding.c_str(), QStringConverter::Flag::ConvertInitialBom).decode(viewOf(bytes));
}

std::string fromUnicode(const QString& text, const std::string& encoding) {
    return QByteArray(QStringEncoder(encoding.c_str()).encode(text)).toStdString();
}

bool readsExactly(std::string_view bytes, const std::string& encoding) {
    return QStringDecoder(encoding.c_str()).isValid() && fromUnicode(toUnicode(bytes, encoding), encoding) == bytes;
}

/// Whether the characters beyond ASCII are mostly the 2,350 everyday Hangul syllables. A short Korean file gives a
/// statistical detector too little to go on, and other encodings seldom stay within those bytes.
bool looksKorean(std::string_view bytes) {
    std::size_t everyday = 0;
    std::size_t other = 0;
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        if (const auto lead = static_cast<unsigned char>(bytes[i]); lead >= 0x80) {
            const auto trail = static_cast<unsigned char>(bytes[++i]);
            const bool isSymbol = lead >= 0xA1 && lead <= 0xA9 && trail >= 0xA1;
            everyday += lead >= 0xB0 && lead <= 0xC8 && trail >= 0xA1 ? 2 : isSymbol ? 1 : 0;
            other += isSymbol || (lead >= 0xB0 && lead <= 0xC8 && trail >= 0xA1) ? 0 : 1;
        }
    }
    return everyday >= 6 * other && readsExactly(bytes, korean);
}

std::string guessLegacy(std::string_view bytes) {
    if (looksKorean(bytes)) {
        return korean;
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    const std::string_view head = bytes.substr(0, std::size_t{1} << 20U);
    uchardet_handle_data(detector.get(), head.data(), head.size());
    uchardet_data_end(detector.get());
    for (const std::string& name : {canonicalName(uchardet_get_charset(detector.get())), std::string(korean)}) {
        if (!name.empty() && (name == "UTF-8" || readsExactly(bytes, name))) {
            return name; // Damaged UTF-8 is reported as that, not read as something else.
        }
    }
    return "windows-1252";
}

DecodedText detect(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < head.size(); ++i) {
        zeros[i % 2] += head[i] == '\0' ? 1 : 0;
    }
    if (std::max(zeros[0], zeros[1]) * 8 > head.size()) {
        return {.encoding = zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE", .guessed = true};
    }
    if (viewOf(bytes).isValidUtf8()) {
        return {.encoding = "UTF-8"};
    }
    return {.encoding = guessLegacy(bytes), .guessed = true};
}

} // namespace

DecodedText decode(const std::string& fileName, std::string_view bytes, const std::string& encoding) {
    if (isWorkbook(bytes)) {
        throw Error(fileName, say("This is an Excel workbook, not text. Import it, or save it as CSV UTF-8."));
    }
    const auto* bom = std::find_if(boms.begin(), boms.end(), [&](const Bom& b) { return bytes.starts_with(b.bytes); });
    DecodedText result;
    if (bom != boms.end()) {
        result = {.encoding = bom->encoding, .bom = true};
        bytes.remove_prefix(bom->bytes.size());
    } else {
        result = encoding.empty() ? detect(bytes) : DecodedText{.encoding = canonicalName(encoding)};
    }
    if (!QStringDecoder(result.encoding.c_str()).isValid()) {
        throw Error(fileName, say("%1 is not a known encoding. Use one such as UTF-8, UTF-16LE, CP949 or windows-1252.",
                                  inQuotes(encoding)));
    }

    if (result.encoding == "UTF-8" && viewOf(bytes).isValidUtf8()) {
        result.text = bytes;
    } else {
        result.text = toUnicode(bytes, result.encoding).toStdString();
        const std::string back = fromUnicode(QString::fromStdString(result.text), result.encoding);
        if (back != bytes) {
            const auto* const differs = std::mismatch(bytes.begin(), bytes.end(), back.begin(), back.end()).first;
            throw Error(fileName + ":" + std::to_string(1 + std::count(bytes.begin(), differs, '\n')),
                        say("This line is not valid %1 text. Save the file as CSV UTF-8, or choose its encoding "
                            "(--encoding NAME).",
                            result.encoding));
        }
    }
    if (result.text.find('\0') != std::string::npos) {
        throw Error(fileName, say("This is not a text file: it holds zero bytes. Import a CSV file."));
    }
    return result;
}

std::string stillFitting(const std::string& encoding, std::string_view bytes) {
    const bool isAscii =
        std::all_of(bytes.begin(), bytes.end(), [](char c) { return c != 0 && static_cast<unsigned char>(c) < 0x80; });
    const bool fits = !encoding.empty() && !encoding.starts_with("UTF") && (isAscii || !viewOf(bytes).isValidUtf8()) &&
                      readsExactly(bytes, encoding);
    return fits ? encoding : "";
}

std::optional<std::string> encode(std::string_view text, const std::string& encoding, bool bom) {
    const auto* mark = std::find_if(boms.begin(), boms.end(), [&](const Bom& b) { return b.encoding == encoding; });
    std::string bytes(bom && mark != boms.end() ? mark->bytes : "");
    if (encoding == "UTF-8") {
        return bytes.append(text);
    }
    const QString unicode = QString::fromUtf8(viewOf(text));
    const std::string body = fromUnicode(unicode, encoding);
    return toUnicode(body, encoding) == unicode ? std::optional(bytes + body) : std::nullopt;
}

} // namespace hs::db
