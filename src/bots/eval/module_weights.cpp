// Reading the weights that modules bring.
#include "bots/eval/module_terms.hpp"
#include "support/json_building.hpp"
#include "support/text.hpp"

namespace carcassonne::bots {

void ModuleTerms::read_weights(const Ruleset& rules) {
  std::vector<int> files_with_term(terms_.size());
  for (const std::string& name : rules.config().expansions) {
    try {
      if (const std::string_view text = rules.catalog().at(name).weights; !text.empty())
        read_file(text, files_with_term);
    } catch (const Error& error) {
      throw ModuleError(formatted("the weights of {}: {}", in_quotes(name), error.what()));
    }
  }
  // Markers take longest to measure.
  for (const MarkerKind kind : rules.markers().ids()) {
    const auto own = std::span(terms_).subspan(markers_.term(kind, 0), markers_.measures);
    if (std::ranges::count(own, Fading{}, &ModuleTerm::weights) == markers_.measures)
      ignored_markers_ |= std::uint64_t{1} << index_of(kind);
  }
}

// A subject that is not in play is passed over, since an option may have left it out.
void ModuleTerms::read_file(std::string_view text, std::vector<int>& files_with_term) {
  constexpr int largest = 100'000;
  const Json document = parse_json(text);
  const JsonView file(document);
  file.require_format(weights_format, weights_version, "a file of weights");
  for (const auto& [subject, measures] : file["weights"].members()) {
    const auto first = std::ranges::find(terms_, subject, &ModuleTerm::subject);
    if (first == terms_.end()) continue;
    for (const auto& [measure, weights] : measures.members()) {
      const auto term = std::ranges::find(first, terms_.end(), measure, &ModuleTerm::measure);
      if (term == terms_.end() || term->subject != subject) weights.fail("unknown measure");
      if (weights.items().size() != term->weights.size()) weights.fail_expecting("two numbers");
      const auto files = static_cast<float>(++files_with_term[term - terms_.begin()]);
      for (std::size_t i = 0; i < term->weights.size(); ++i) {
        const auto tenths = static_cast<float>(weights.item(i).integer(-largest, largest));
        term->weights[i] += (tenths / stored_per_point - term->weights[i]) / files;
      }
    }
  }
}

}  // namespace carcassonne::bots
