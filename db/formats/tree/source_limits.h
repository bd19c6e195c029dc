#pragma once

#include <cstddef>

/// What is refused in Unity, Godot, JSON and TOML files. docs/topics/sources.md lists them.
namespace hs::limits {

/// Lists and records inside one another, and prefabs or scenes inside one another.
constexpr std::size_t sourceDepth = 64;
/// In one file. Each takes about 140 bytes.
constexpr std::size_t sourceValues = 3'000'000;
/// The objects and values that instances of prefabs and scenes bring, in all files together.
constexpr std::size_t inheritedValues = 3'000'000;
constexpr std::size_t sourceFiles = 200'000;
constexpr std::size_t sourceTables = 5'000;

} // namespace hs::limits
