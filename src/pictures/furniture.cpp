// A grid of sample points tells which segment lies where, and how much room there is.
#include <map>

#include "pictures/layout.hpp"
#include "pictures/plane.hpp"

namespace carcassonne::pictures {
namespace {

constexpr int across = 33;  // odd, so that one sample is the centre
constexpr double step = tile_size / across;

// Each is more than half a step, or fields would leak through.
constexpr double half_wall = 2;
constexpr double half_line = 5;

constexpr double centre_radius = 21;
constexpr double site_radius = 17;
constexpr double least_building_radius = 12;
constexpr double loose_end_radius = 9;
constexpr double stand_margin = 10;  // from the rim
constexpr double end_radius = 12;
constexpr double gate_radius = 7;
constexpr double piece_width = 28;
constexpr double scenery_radius = 5.5;

constexpr int nothing = -1;

struct Sample {
  Point at;
  double room;  // to the nearest border, or thing placed
  int segment = nothing;
  bool open = false;  // not under a wall or a line
};

class Furnisher {
 public:
  explicit Furnisher(Layout& layout) : layout_(layout), drawn_(layout.geometry.segments) {
    samples_.reserve(std::size_t{across} * across);
    for (int row = 0; row < across; ++row)
      for (int column = 0; column < across; ++column)
        samples_.push_back(sample({(column + 0.5) * step, (row + 0.5) * step}));
    spread_fields();
    for (const SegmentGeometry& segment : drawn_) {
      if (segment.end) occupy(*segment.end, end_radius);
      for (const Point gate : segment.gates) occupy(gate, gate_radius);
      if (segment.loose_end) occupy(*segment.loose_end, loose_end_radius);
    }
  }

  void furnish() {
    place_buildings();
    for (int segment = 0; segment < layout_.segment_count(); ++segment)
      for (const Icon icon : layout_.type.segments[segment].icons.list())
        drawn_[segment].icons.push_back(place_icon(icon, segment));
    for (const Icon icon : layout_.type.icons.list())
      layout_.geometry.icons.push_back(place_icon(icon, nothing));
    for (const Shape shape : {Shape::area, Shape::field})
      for_each(shape, [this](int segment) { anchor(segment, roomiest_in(segment)); });
    for_each(Shape::line, [this](int line) { anchor(line, roomiest_on(line)); });
    for (int segment = 0; segment < layout_.segment_count(); ++segment) list_stands(segment);
    list_stands_of_tile();
    scatter();
  }

 private:
  template <class Work>
  void for_each(Shape shape, Work work) {
    for (int segment = 0; segment < layout_.segment_count(); ++segment)
      if (layout_.shape(segment) == shape) work(segment);
  }

  Sample sample(Point at) const {
    Sample found{at, tile_size};
    double to_overlay = tile_size;  // which takes room, but parts no fields
    for (int segment = 0; segment < layout_.segment_count(); ++segment) {
      double& room = layout_.is_overlay(segment) ? to_overlay : found.room;
      room = std::min({room, distance(at, drawn_[segment].walls) - half_wall,
                       distance(at, drawn_[segment].paths) - half_line});
      if (encloses(drawn_[segment].outline, at)) found.segment = segment;
    }
    found.open = found.room > 0;
    found.room = std::min({found.room, to_overlay, distance_to_rim(at)});
    return found;
  }

  // Gives a field the free ground that can be reached from a sample. Returns how much that is.
  std::size_t flood(int first, int field) {
    std::vector<int> reached;
    const auto claim = [&](Position at) {
      if (at.x < 0 || at.x >= across || at.y < 0 || at.y >= across) return;
      Sample& sample = samples_[at.y * across + at.x];
      if (!sample.open || sample.segment != nothing) return;
      sample.segment = field;
      reached.push_back(at.y * across + at.x);
    };
    claim({first % across, first / across});
    // NOLINTNEXTLINE(modernize-loop-convert): claim() adds to the list
    for (std::size_t next = 0; next < reached.size(); ++next)
      for (const Side side : all_sides)
        claim(Position{reached[next] % across, reached[next] / across}.toward(side));
    return reached.size();
  }

  // Fields grow from their half-edges. The fields with no edge take turns at what is left.
  void spread_fields() {
    for (int port = 0; port < 12; ++port) {
      if (port % 3 == 1 || layout_.shape(layout_.owner(port)) != Shape::field) continue;
      const Point at = inside_half_edge(port, 1);
      flood(static_cast<int>(at.y / step) * across + static_cast<int>(at.x / step),
            layout_.owner(port));
    }
    std::vector<int> enclosed;
    for_each(Shape::field, [&](int field) {
      if (layout_.type.segments[field].ports == 0) enclosed.push_back(field);
    });
    if (enclosed.empty()) return;
    constexpr std::size_t sliver = 8;
    std::size_t turn = 0;
    for (int index = 0; index < across * across; ++index)
      if (flood(index, enclosed[turn % enclosed.size()]) > sliver) ++turn;
  }

  void occupy(Point centre, double radius) {
    for (Sample& sample : samples_)
      sample.room = std::min(sample.room, distance(sample.at, centre) - radius);
  }

  // Of the places with `enough` room, the one nearest to `goal`. A tile that cannot be drawn in a
  // plane may leave a segment no ground at all; it then gets a place elsewhere.
  Sample roomiest(int segment, double enough, Point goal = tile_centre, double pull = 0.02) const {
    const auto merit = [&](const Sample& sample) {
      const bool inside = sample.open && (segment == nothing || sample.segment == segment);
      return std::min(sample.room, enough) - pull * distance(sample.at, goal) + (inside ? 1000 : 0);
    };
    return *std::ranges::max_element(samples_, {}, merit);
  }

  // Fields that the drawing does not part share their ground, so keep clear of earlier anchors.
  Point roomiest_in(int segment) {
    const Point at = roomiest(segment, 30).at;
    const auto is_near = [at](Point other) { return distance(at, other) < piece_width / 2; };
    if (std::ranges::none_of(anchors_, is_near)) return at;
    for (const Point other : anchors_) occupy(other, piece_width / 2);
    return roomiest(segment, 30).at;
  }

  // Clear of the line's far end, of other lines and of the anchors so far.
  Point roomiest_on(int line) const {
    const Path& path = drawn_[line].paths.front();
    const auto merit = [&](Point at) {
      double room = std::min({distance_to_rim(at) + 6, distance(at, path.back()) + 6, piece_width});
      for (const Point other : anchors_) room = std::min(room, distance(at, other));
      for (const SegmentGeometry& other : drawn_)
        if (&other != &drawn_[line]) room = std::min(room, distance(at, other.paths) + 4);
      return room - 0.02 * distance(at, middle(line));
    };
    return *std::ranges::max_element(path, {}, merit);
  }

  Point middle(int line) const {
    const Path& path = drawn_[line].paths.front();
    return path[path.size() / 2];
  }

  void anchor(int segment, Point at) {
    drawn_[segment].anchor = at;
    anchors_.push_back(at);
  }

  // Centres choose first. Three buildings or more stand in a ring, clockwise from the north-west.
  void place_buildings() {
    std::vector<int> buildings;
    for (const Shape shape : {Shape::centre, Shape::site})
      for_each(shape, [&](int segment) { buildings.push_back(segment); });
    constexpr std::array<Point, 4> ring{{{26, 26}, {74, 26}, {74, 74}, {26, 74}}};
    std::size_t in_ring = 0;
    for (const int building : buildings) {
      const bool leads = building == buildings.front() && layout_.shape(building) == Shape::centre;
      const bool in_middle = leads || buildings.size() < 3 || in_ring == ring.size();
      const double wanted = layout_.shape(building) == Shape::centre ? centre_radius : site_radius;
      const Sample place = in_middle ? roomiest(nothing, wanted - 1)
                                     : roomiest(nothing, wanted, ring.at(in_ring++), 0.2);
      anchor(building, leads && layout_.hub ? *layout_.hub : place.at);
      drawn_[building].radius = leads && buildings.size() < 3
                                    ? wanted
                                    : std::clamp(place.room + 2, least_building_radius, wanted);
      occupy(drawn_[building].anchor, drawn_[building].radius - 1);
    }
  }

  // A line's first icon shows what its loose end is, and a tile's what lies between such ends.
  std::optional<IconPlace> place_at_loose_ends(Icon icon, int segment) const {
    if (segment != nothing) {
      const SegmentGeometry& line = drawn_[segment];
      if (!line.loose_end || !line.icons.empty()) return std::nullopt;
      return IconPlace{icon, *line.loose_end, loose_end_radius + 1};
    }
    const auto is_bare = [](const SegmentGeometry& line) {
      return line.loose_end && line.icons.empty();
    };
    if (!layout_.geometry.icons.empty() || std::ranges::count_if(drawn_, is_bare) < 2)
      return std::nullopt;
    return IconPlace{icon, tile_centre, centre_radius};
  }

  IconPlace place_in_room(Icon icon, int segment) const {
    const double wanted = segment == nothing ? 18 : 14;
    const Sample place =
        segment == nothing                      ? roomiest(nothing, wanted)
        : layout_.shape(segment) == Shape::line ? roomiest(nothing, wanted, middle(segment), 0.4)
        : layout_.is_building(segment) ? roomiest(nothing, wanted, drawn_[segment].anchor, 0.4)
                                       : roomiest(segment, wanted);
    return {icon, place.at, std::clamp(place.room, 9.0, wanted)};
  }

  IconPlace place_icon(Icon icon, int segment) {
    const std::optional<IconPlace> fixed = place_at_loose_ends(icon, segment);
    const IconPlace place = fixed ? *fixed : place_in_room(icon, segment);
    occupy(place.centre, place.radius);
    return place;
  }

  // Every other sample that passes the test, from the highest merit.
  template <class Test, class Merit>
  std::vector<Point> ranked(Test test, Merit merit) const {
    std::multimap<double, Point, std::greater<>> by_merit;
    for (std::size_t index = 0; index < samples_.size(); index += 2)
      if (distance_to_rim(samples_[index].at) >= stand_margin && test(samples_[index]))
        by_merit.emplace(merit(samples_[index]), samples_[index].at);
    std::vector<Point> points;
    points.reserve(by_merit.size());
    for (const auto& entry : by_merit) points.push_back(entry.second);
    return points;
  }

  void list_stands(int segment) {
    SegmentGeometry& drawn = drawn_[segment];
    const auto belongs = [&](const Sample& sample) {
      if (layout_.is_building(segment)) return distance(sample.at, drawn.anchor) < drawn.radius + 7;
      if (layout_.shape(segment) == Shape::line) return distance(sample.at, drawn.paths) < 2 * step;
      return sample.open && sample.segment == segment;
    };
    drawn.stands = ranked(belongs, [&](const Sample& sample) {
      return 2 * std::clamp(sample.room, -4.0, 10.0) - distance(sample.at, drawn.anchor);
    });
    drawn.stands.insert(drawn.stands.begin(), drawn.anchor);
  }

  void list_stands_of_tile() {
    layout_.geometry.stands = ranked([](const Sample& /*sample*/) { return true; },
                                     [](const Sample& sample) {
                                       return std::min(sample.room, piece_width / 2) -
                                              0.05 * distance(sample.at, tile_centre);
                                     });
  }

  // A stride with no factor in common with the grid visits every sample, and shows no rows.
  void scatter() {
    constexpr std::size_t stride = 412;
    for (std::size_t count = 0; count < samples_.size(); ++count) {
      const Sample& sample = samples_[count * stride % samples_.size()];
      if (sample.segment == nothing || sample.room < scenery_radius) continue;
      drawn_[sample.segment].spare.push_back(sample.at);
      occupy(sample.at, scenery_radius + 2);
    }
  }

  Layout& layout_;
  std::vector<SegmentGeometry>& drawn_;
  std::vector<Sample> samples_;
  std::vector<Point> anchors_;
};

}  // namespace

void furnish(Layout& layout) { Furnisher(layout).furnish(); }

}  // namespace carcassonne::pictures
