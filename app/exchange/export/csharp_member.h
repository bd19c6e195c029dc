#pragma once

// A column as a member of a C# row class.

#include "core/schema/column.h"

#include <set>
#include <string>

namespace hs::app {

/// Hands out identifiers that differ from each other. Each begins with a capital or _, so none is a keyword.
class Identifiers {
public:
    explicit Identifiers(std::set<std::string> reserved = {});

    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
};

struct CSharpMember {
    std::string type;
    /// An expression of the CsvRow `r`.
    std::string read;
};

/// The member depends on the column's declaration alone, so that the game's code compiles whatever a file has or lacks.
/// `enumName` is for a column with choices.
CSharpMember csharpMember(const Column& column, const std::string& identifier, const std::string& enumName);

/// The declaration of the enum of a column with choices, which are in their order.
std::string csharpEnum(const Column& column, const std::string& enumName);

/// The member of a column with presets: an empty cell gives the preset for `deciderValue`, which is the expression for
/// the row's choice in `decider`, of the enum `deciderType`.
CSharpMember withPresets(const CSharpMember& member, const Column& column, const std::string& enumName,
                         const Column& decider, const std::string& deciderValue, const std::string& deciderType);

} // namespace hs::app
