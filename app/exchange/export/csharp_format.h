#pragma once

// Tells the C# reader how one file is laid out.

#include "db/formats/grid/text_layout.h"

namespace hs::app {

/// The member of the row class for each column that has one, by the column's name.
using MemberNames = std::map<std::string, std::string>;

/// An expression that makes the CsvFormat of the table's file.
std::string csharpFormat(const db::Table& table, const MemberNames& members);

/// The file's encoding as .NET knows it: a name, or a code page's number.
std::string csharpEncoding(const db::TextLayout& layout);

/// A string literal in ASCII, so that no text can end it and no editor's code page can change it.
std::string csharpLiteral(std::string_view text);

/// One of our types in an expression, where a member that the designer named so would hide it.
std::string csharpType(const std::string& name);

} // namespace hs::app
