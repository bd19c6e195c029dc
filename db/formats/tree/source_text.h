#pragma once

#include "db/base/files.h"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace hs::db {

using SharedBytes = std::shared_ptr<const std::string>;

/// A file that cannot be read.
class Unreadable : public Error {
public:
    explicit Unreadable(Problem problem) : Error(problem.file, problem.message), problem_(std::move(problem)) {}
    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// A file's text in UTF-8, without its BOM. Offsets count its bytes. Trees point to it, so it stays where it is.
class SourceText {
public:
    /// Throws Error for a file that is too large, or in no encoding that can be written back.
    SourceText(std::string path, SharedBytes bytes);
    SourceText(const SourceText&) = delete;
    SourceText& operator=(const SourceText&) = delete;

    const std::string& path() const { return path_; }
    const SharedBytes& bytes() const { return bytes_; }
    std::string_view text() const { return text_; }
    std::string_view between(std::size_t begin, std::size_t end) const { return text_.substr(begin, end - begin); }
    /// As the first line has it.
    std::string lineEnd() const;
    std::size_t lineBegin(std::size_t offset) const;
    /// Where the line's CR or LF is, or the file ends.
    std::size_t lineStop(std::size_t offset) const;
    /// The spaces and tabs with which the line begins.
    std::string indentAt(std::size_t offset) const;
    /// The line and the character in it, from 1.
    std::pair<std::size_t, std::size_t> placeOf(std::size_t offset) const;
    /// Other text as this file would hold it. Throws Error if its encoding cannot.
    std::string encoded(std::string_view text) const;

    /// Throws Unreadable.
    [[noreturn]] void refuse(std::size_t offset, const std::string& message) const;
    /// `what` is a parser's own words.
    [[noreturn]] void refuseSyntax(std::size_t offset, const std::string& format, const std::string& what) const;
    /// Refuses a value that is nested too deeply, or is one too many for a file.
    void checkLimits(std::size_t offset, std::size_t depth, std::size_t values) const;

private:
    std::string path_;
    SharedBytes bytes_;
    /// Empty for UTF-8, which is read in place.
    std::string encoding_;
    std::string decoded_;
    bool hasBom_ = false;
    std::string_view text_;
};

/// `Bat` of `Enemies/Bat.prefab`.
std::string fileStem(std::string_view path);
/// `Enemies/` of `Enemies/Bat.prefab`.
std::string folderPart(std::string_view path);
/// Whether a designer could mean the file by this name: `Bat`, `Bat.prefab` or `Enemies/Bat.prefab`.
bool isCalled(const std::string& path, const std::string& name);

} // namespace hs::db
