// What the reports for people share: failures sorted by their likely cause, and their wording.
#pragma once

#include <carcassonne/conformance/suite.hpp>

#include <map>

namespace carcassonne {

inline constexpr std::string_view tile_data_cause = "the tile data";

struct FailureGroup {
  struct Case {
    std::size_t length;  // in entries
    bool built_in;
    std::string text;
  };

  CaseResult shortest;
  std::vector<Case> cases;  // from the shortest
  std::size_t count = 0;    // with those that `cases` leaves out
  std::size_t order = 0;    // in which the groups first failed
};

class FailureGroups {
 public:
  // One bug can fail hundreds of built-in cases, so only the shortest are kept unless all are.
  explicit FailureGroups(bool keeps_all) : keeps_all_(keeps_all) {}

  void add(const CaseResult& result);
  // Wrong tile data may explain the rest, so it comes first. The others go by their shortest case.
  std::vector<const FailureGroup*> in_order() const;

 private:
  bool keeps_all_;
  std::map<std::string, FailureGroup> groups_;
};

// The case's file and line.
std::string place_of(const CaseResult& result);
// Its place and its name.
std::string title_of(const CaseResult& result);
// Its title, the failure and the rule.
std::string full_text(const CaseResult& result);

std::string heading_of(const FailureGroup& group);
std::string partly_checked_text(const SuiteTotals& totals);
std::string totals_text(const SuiteTotals& totals);

}  // namespace carcassonne
