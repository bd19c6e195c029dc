#include "db/formats/grid/encoding.h"

#include "core/base/text.h"
#include "db/base/files.h"

#include <QByteArrayView>
#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace hs::db {
namespace {

constexpr const char* utf8Encoding = "UTF-8";
constexpr const char* koreanEncoding = "windows-949";
constexpr std::string_view byteOrderMark = "\uFEFF";

bool isAsciiText(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char c) { return c != 0 && static_cast<unsigned char>(c) < 0x80; });
}

bool isUtf8Text(std::string_view bytes) {
    return QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())).isValidUtf8();
}

/// What does not convert is replaced, which the way back shows.
std::string transcoded(std::string_view bytes, const std::string& from, const std::string& to) {
    std::string result(bytes.size() * 2, '\0');
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
        status = U_ZERO_ERROR;
        result.resize(static_cast<std::size_t>(ucnv_convert(to.c_str(), from.c_str(), result.data(),
                                                            static_cast<std::int32_t>(result.size()), bytes.data(),
                                                            static_cast<std::int32_t>(bytes.size()), &status)));
    }
    return result;
}

/// Nothing unless it converts back to the same bytes.
std::optional<std::string> transcodedExactly(std::string_view bytes, const std::string& source,
                                             const std::string& target) {
    const bool staysUtf8 = source == utf8Encoding && target == utf8Encoding;
    if (staysUtf8 ? isUtf8Text(bytes) : (source == asciiEncoding || target == asciiEncoding) && isAsciiText(bytes)) {
        return std::string(bytes);
    }
    std::string result = transcoded(bytes, source, target);
    return transcoded(result, target, source) == bytes ? std::optional(std::move(result)) : std::nullopt;
}

/// A few Korean words are too little for a statistical detector. Read as Korean, they are mostly among the 2,350
/// everyday syllables. So is half of Chinese, but its other half reads as Hanja in the middle of words.
bool looksKorean(std::string_view bytes) {
    std::size_t everyday = 0;
    std::size_t unusual = 0;
    bool afterSyllable = false;
    for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
        const auto lead = static_cast<unsigned char>(bytes[i]);
        const bool isEuc = lead >= 0x80 && static_cast<unsigned char>(bytes[++i]) >= 0xA1 && lead >= 0xA1;
        const bool isSyllable = isEuc && lead >= 0xB0 && lead <= 0xC8;
        const bool isSymbol = isEuc && lead <= 0xA9;
        everyday += isSyllable ? 1 : 0;
        if (lead >= 0x80 && !isSyllable && !isSymbol) {
            unusual += !isEuc ? 1 : afterSyllable ? 20 : 2; // A rare syllable such as 똠, or Hanja.
        }
        afterSyllable = isSyllable;
    }
    return everyday >= unusual && transcodedExactly(bytes, koreanEncoding, utf8Encoding);
}

/// Empty when the detector has no answer. Only UTF-16 and UTF-32 hold zero bytes, and only ICU's detector knows those
/// without a BOM; on short files of any other encoding it is wrong far more often than uchardet.
std::string detectedEncoding(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, std::size_t{1} << 24U);
    if (head.find('\0') != std::string_view::npos) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
        ucsdet_setText(detector.getAlias(), head.data(), static_cast<std::int32_t>(head.size()), &status);
        const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
        return match != nullptr ? ucsdet_getName(match, &status) : "";
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), head.data(), head.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// What the bytes alone say.
DecodedText encodingShownBy(const std::string& fileName, std::string_view bytes) {
    if (isAsciiText(bytes)) {
        return {.encoding = asciiEncoding};
    }
    const bool hasZeros = bytes.find('\0') != std::string_view::npos;
    if (!hasZeros && isUtf8Text(bytes)) {
        return {.encoding = utf8Encoding};
    }
    const std::string guess = !hasZeros && looksKorean(bytes) ? koreanEncoding : detectedEncoding(bytes);
    if (hasZeros && !guess.starts_with("UTF")) {
        return {.encoding = utf8Encoding}; // No text at all, which decode() reports.
    }
    if (guess.empty()) {
        throw Error(fileName, FileText::tr("The file is not UTF-8, and has too little text to show its encoding. Save "
                                           "it as CSV UTF-8, or choose its encoding (--encoding NAME)."));
    }
    return {.encoding = encodingNamed(fileName, guess).name, .guessed = true};
}

} // namespace

Encoding encodingNamed(const std::string& place, const std::string& name) {
    const auto is = [&](const char* other) { return ucnv_compareNames(name.c_str(), other) == 0; };
    // People mean what Excel writes. ICU's "CP949" is IBM's, which garbles 똠 and turns \ into ₩.
    if (is("CP949") || is("EUC-KR") || is("UHC")) {
        return {koreanEncoding};
    }
    if (is("ISO-8859-1")) {
        return {"windows-1252"};
    }
    if (is("UTF-8-no-BOM")) {
        return {utf8Encoding};
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(name.empty() ? nullptr : ucnv_open(name.c_str(), &status));
    if (converter.isNull()) {
        throw Error(place,
                    FileText::tr("%1 is not a known encoding. Use one such as UTF-8, UTF-16LE, CP949 or windows-1252.")
                        .arg(inQuotes(name)));
    }
    const std::string known = ucnv_getName(converter.getAlias(), &status);
    if (known.starts_with("UTF-16") || known.starts_with("UTF-32")) {
        return {known.substr(0, 6) + (known.find("BE") != std::string::npos ? "BE" : "LE"), true};
    }
    return {known == utf8Encoding || known == asciiEncoding ? known
            : known.starts_with(koreanEncoding)             ? koreanEncoding
                                                            : name,
            known == utf8Encoding};
}

DecodedText decode(const std::string& fileName, std::string_view bytes, const std::string& encoding) {
    if (isWorkbook(bytes)) {
        throw Error(fileName, FileText::tr("This is an Excel workbook, not text. Import it, or save it as CSV UTF-8."));
    }
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t bomLength = 0;
    const char* signature =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), &bomLength, &status);
    DecodedText result = signature != nullptr ? DecodedText{.encoding = signature, .bom = true}
                         : encoding.empty()   ? encodingShownBy(fileName, bytes)
                                              : DecodedText{.encoding = encodingNamed(fileName, encoding).name};
    bytes.remove_prefix(static_cast<std::size_t>(bomLength));

    std::optional<std::string> text = transcodedExactly(bytes, result.encoding, utf8Encoding);
    result.text = text ? std::move(*text) : transcoded(bytes, result.encoding, utf8Encoding);
    if (result.text.find('\0') != std::string::npos) {
        throw Error(fileName, FileText::tr("This is not a text file: it holds zero bytes. Import a CSV file."));
    }
    if (!text) {
        const std::string back = transcoded(result.text, utf8Encoding, result.encoding);
        const std::string good(bytes.begin(),
                               std::mismatch(bytes.begin(), bytes.end(), back.begin(), back.end()).first);
        throw Error(
            fileName + ":" + std::to_string(1 + countLineEnds(transcoded(good, result.encoding, utf8Encoding))),
            FileText::tr(
                "This line is not valid %1 text. Save the file as CSV UTF-8, or choose its encoding (--encoding NAME).")
                .arg(result.encoding));
    }
    return result;
}

std::string stillFitting(const std::string& encoding, std::string_view bytes, bool hadBom) {
    if (encoding.empty() || hadBom || encoding.starts_with("UTF")) {
        return !hadBom && encoding == utf8Encoding && isAsciiText(bytes) ? encoding : "";
    }
    const bool fits = bytes.find('\0') == std::string_view::npos && (isAsciiText(bytes) || !isUtf8Text(bytes)) &&
                      transcodedExactly(bytes, encoding, utf8Encoding);
    return fits ? encoding : "";
}

std::optional<std::string> encode(std::string_view text, const std::string& encoding, bool bom) {
    const std::string marked = std::string(bom && encoding.starts_with("UTF") ? byteOrderMark : "").append(text);
    return encoding == utf8Encoding ? marked : transcodedExactly(marked, utf8Encoding, encoding);
}

} // namespace hs::db
