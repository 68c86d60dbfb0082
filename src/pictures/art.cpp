#include "pictures/art.hpp"

#include <carcassonne/embedded/base_art.hpp>

#include <nlohmann/json.hpp>

#include "core/name_clashes.hpp"
#include "pictures/set_art.hpp"
#include "pictures/sheet.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "support/xml.hpp"

namespace carcassonne::pictures {
namespace {

// Apart from each other, and from the base game's ground.
std::string generic_colour(int index) {
  constexpr std::array colours{"#c9b8e8", "#9ad4d0", "#f0b8c0", "#b8bcc4", "#63a583", "#a9c0ee"};
  return colours.at(index % colours.size());
}

// The first two letters, however many bytes they take.
std::string initials(std::string_view name, std::string_view colour) {
  std::size_t length = 0;
  for (int letter = 0; letter < 2 && length < name.size(); ++letter) {
    ++length;
    while (length < name.size() && (name[length] & 0xc0) == 0x80) ++length;
  }
  return formatted("<title>{}</title>{}", xml_text(name),
                   label(name.substr(0, length), {}, 8,
                         formatted("text-anchor='middle' font-weight='bold' fill='{}'", colour)));
}

std::string badge(std::string_view name, int index) {
  return formatted("<circle r='8' fill='{}' stroke='#3d3430'/>{}", generic_colour(index),
                   initials(name, "#3d3430"));
}

// Square, so that no marker is taken for something that is printed on the tile.
std::string counter(std::string_view name, int index) {
  return formatted(
      "<rect x='-7.5' y='-7.5' width='15' height='15' rx='2' fill='{}' stroke='#3d3430'/>{}",
      generic_colour(index), initials(name, "#3d3430"));
}

Look generic_feature(const FeatureType& feature, int index) {
  const std::string colour = generic_colour(index);
  const std::string paint = formatted(" fill='{}' stroke='#5a5560'/>", colour);
  return {.symbol = formatted("<path d='M-7,8V-3L0,-9L7,-3V8Z'{}{}", paint,
                              initials(feature.name, "#3d3430")),
          .colour = colour,
          .outline = "#5a5560",
          .end = formatted("<circle r='7'{}", paint),
          .gate = "<circle r='4' fill='#5a5560'/>"};
}

Look generic_piece(const PieceType& piece) {
  return {formatted(
      "<path d='M0,-11L10,-5V6L0,11L-10,6V-5Z'/><circle r='6.5' fill='#fffaf0' stroke='none'/>{}",
      initials(piece.name, "#3d3430"))};
}

Look generic_figure(const FigureType& figure, int index) {
  return {formatted("<path d='M0,-13L12,7H-12Z' fill='{}'/>{}", generic_colour(index),
                    initials(figure.name, "#3d3430"))};
}

void read_look(const JsonView& given, Look& look) {
  given.allow_keys(
      {"symbol", "colour", "outline", "width", "scenery", "end", "gate", "replaces", "words"});
  const auto shape = [&given](std::string_view key, std::string& markup) {
    if (const auto lines = given.find(key)) markup = join(lines->texts(), "");
  };
  shape("symbol", look.symbol);
  shape("scenery", look.scenery);
  shape("end", look.end);
  shape("gate", look.gate);
  if (const auto colour = given.find("colour")) look.colour = colour->text();
  if (const auto outline = given.find("outline")) look.outline = outline->text();
  if (const auto width = given.find("width")) look.width = width->integer(1, 20);
  if (const auto replaces = given.find("replaces")) look.replaces = replaces->boolean();
  if (const auto words = given.find("words"))
    for (const auto& [word, lines] : words->members())
      look.words[std::string(word)] = join(lines.texts(), "");
}

// Options may leave a thing out of play, so a name that is not in the table is no fault. A thing
// whose name another set took first is in play as "SET/name".
template <class Things>
void read_looks(const std::optional<JsonView>& given, std::string_view set, const Things& things,
                std::vector<Look>& looks) {
  if (!given) return;
  for (const auto& [name, look] : given->members()) {
    int index = index_of(things.find(qualified_name(set, name)));
    if (index < 0) index = index_of(things.find(name));
    if (index >= 0) read_look(look, looks[index]);
  }
}

}  // namespace

Art::Art(const Ruleset& ruleset) {
  for (const FeatureKind kind : ruleset.features().ids())
    features_.push_back(generic_feature(ruleset.features()[kind], index_of(kind)));
  for (const Icon icon : ruleset.icons().ids())
    icons_.push_back({badge(ruleset.icons()[icon].name, index_of(icon))});
  for (const PieceType& piece : ruleset.pieces()) pieces_.push_back(generic_piece(piece));
  for (const FigureKind figure : ruleset.figures().ids())
    figures_.push_back(generic_figure(ruleset.figures()[figure], index_of(figure)));
  tokens_.resize(ruleset.tokens().size());
  markers_.resize(ruleset.markers().size());

  add(ruleset, base_name, embedded::base_art);
  for (const Expansion& expansion : ruleset.catalog().expansions())
    if (!expansion.art.empty() && std::ranges::count(ruleset.config().expansions, expansion.name))
      at_place("the art of " + in_quotes(expansion.name),
               [&] { add(ruleset, expansion.name, expansion.art); });
  add_art_of_sets(ruleset, features_, icons_);

  for (const TokenKind token : ruleset.tokens().ids()) {
    std::string& symbol = tokens_[index_of(token)].symbol;
    const std::string& name = ruleset.tokens()[token].name;
    if (symbol.empty()) symbol = symbol_named(ruleset, name);
    if (symbol.empty()) symbol = badge(name, index_of(token));
  }
  for (const MarkerKind marker : ruleset.markers().ids()) {
    std::string& symbol = markers_[index_of(marker)].symbol;
    const MarkerType& type = ruleset.markers()[marker];
    if (symbol.empty()) symbol = symbol_named(ruleset, type.name);
    // A label can stand alone.
    if (symbol.empty() && type.label == ChoiceShape::flag)
      symbol = counter(type.name, index_of(marker));
  }
}

std::vector<int> Art::line_widths() const {
  std::vector<int> widths(features_.size());
  std::ranges::transform(features_, widths.begin(), &Look::width);
  return widths;
}

std::string Art::symbol_named(const Ruleset& ruleset, std::string_view name) const {
  if (const Icon icon = ruleset.icons().find(name); icon != Icon::none) return (*this)[icon].symbol;
  const TokenKind token = ruleset.tokens().find(name);
  return token == TokenKind::none ? "" : (*this)[token].symbol;
}

void Art::add(const Ruleset& ruleset, std::string_view set, std::string_view json) {
  const Json document = parse_json(json);
  const JsonView art(document);
  art.allow_keys({"features", "icons", "pieces", "figures", "tokens", "markers"});
  read_looks(art.find("features"), set, ruleset.features(), features_);
  read_looks(art.find("icons"), set, ruleset.icons(), icons_);
  read_looks(art.find("pieces"), set, ruleset.pieces(), pieces_);
  read_looks(art.find("figures"), set, ruleset.figures(), figures_);
  read_looks(art.find("tokens"), set, ruleset.tokens(), tokens_);
  read_looks(art.find("markers"), set, ruleset.markers(), markers_);
}

}  // namespace carcassonne::pictures
