// Findings as HTML with SVG charts. It has no script and loads nothing, and all text is escaped.
#pragma once

#include "app/present/findings.h"

namespace hs::lab {

std::string htmlFindings(const std::vector<Findings>& parts);
/// A chart across the whole page.
std::string htmlWideChart(const Chart& chart);
/// `id` is what links name it by, and `body` is markup.
std::string htmlSection(const std::string& id, const std::string& title, const std::string& body, bool beginsPage);

/// `body` is made of htmlSection()s.
std::string htmlPage(const std::string& title, const std::string& body);
/// A page with that one chart, as wide as the page.
std::string htmlChartPage(const std::string& title, const Chart& chart);
/// Whether a file that begins with `head` was made by htmlPage().
bool beginsHtmlPage(const std::string& head);

} // namespace hs::lab
