#include <carcassonne/external_engine.hpp>
#include <carcassonne/protocol.hpp>

#include <algorithm>
#include <deque>

#include "external_engine/engine_process.hpp"
#include "external_engine/replies.hpp"
#include "external_engine/tile_translation.hpp"
#include "record/record_json.hpp"
#include "support/json_building.hpp"
#include "support/json_writer.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {

class ExternalEngine final : public Engine {
 public:
  ExternalEngine(ExternalEngineOptions options, const Catalog& catalog)
      : options_(std::move(options)), rulesets_(catalog) {}

  std::optional<std::string> lacks(const Record& record) override {
    if (!abilities_) launch();
    return abilities_->lacks(record);
  }

  bool reports(std::string_view key) override {
    if (!abilities_) launch();
    if (abilities_->reports) return covers(*abilities_->reports, key);
    return abilities_->has("whole_games") ? key == "final" : Engine::reports(key);
  }

  std::optional<std::vector<TileSet::Tile>> tiles(const Config& config) override {
    get_ready();
    if (!abilities_->has("tiles") && !abilities_->has("own_tiles")) return std::nullopt;
    return ask(game_request("tiles", config), read_tiles);
  }

  void start(const Config& config) override {
    get_ready();
    if (abilities_->has("own_tiles")) match_tiles(config);
    Json request = game_request(abilities_->has("whole_games") ? "game" : "new", config);
    if (translation_) {
      translation_->restart();
      request["start"] = translation_->start_layout();
    }
    if (abilities_->has("whole_games")) {
      request["turns"] = Json::array();
      whole_game_ = std::move(request);
    } else {
      ask(request, [](JsonView /*reply*/) { return true; });
    }
  }

  // A translated entry depends on which earlier ones were accepted, so it cannot be sent ahead.
  void plan(std::span<const PlannedCall> calls) override {
    if (!abilities_.value().has("pipelining") || abilities_->has("whole_games") || translation_)
      return;
    std::string lines;
    for (const PlannedCall call : calls) add_line(call, lines);
    planned_.assign(calls.begin(), calls.end());
    if (!calls.empty()) send(std::move(lines));
  }

  Observation play(const Entry& entry) override {
    Observation observation;
    if (abilities_.value().has("whole_games"))
      whole_game_["turns"].push_back(as_sent(entry));
    else
      observation = make({PlannedCall::Kind::play, &entry}, [&](JsonView reply) {
        return read_observation(reply, [&](JsonView spot) {
          return translation_ ? translation_->spot(entry, spot) : spot.text();
        });
      });
    if (translation_ && !observation.seen.illegal) translation_->accept(entry);
    return observation;
  }

  FinalExpectation finish() override {
    return abilities_.value().has("whole_games") ? ask(whole_game_, read_final)
                                                 : make({PlannedCall::Kind::finish}, read_final);
  }

  PositionFacts inspect() override {
    return abilities_.value().has("whole_games")
               ? PositionFacts{}
               : make({PlannedCall::Kind::inspect}, read_position_facts);
  }

 private:
  // An engine that hangs on starting would otherwise cost a time-out for every case.
  static constexpr int most_failed_launches = 3;

  // A case that failed early has left replies unread. An engine that dies of them costs no case.
  void get_ready() {
    planned_.clear();
    try {
      while (process_ && process_->unanswered() > 0)
        ending_on_failure([&] { process_->receive(); });
    } catch (const Error&) {
      launch();
    }
    if (!process_) launch();
  }

  void launch() {
    if (failed_launches_ == most_failed_launches)
      throw FileError(
          formatted("not tried: the engine failed to start {} times", failed_launches_));
    ++failed_launches_;
    process_.emplace(options_);
    try {
      abilities_ = ask({{"op", "hello"}, {"protocol", protocol_version}}, read_hello);
    } catch (Error& error) {
      process_.reset();
      error.add_place("hello");
      throw;
    }
    failed_launches_ = 0;
  }

  // Most cases follow another of the same game.
  void match_tiles(const Config& config) {
    auto ruleset = rulesets_.get(config);
    if (translation_ && translation_->ruleset() == ruleset) return;
    translation_.reset();
    translation_.emplace(std::move(ruleset), tiles(config).value());
  }

  // Expansions are spelt as the engine declared them.
  Json game_request(const char* op, Config config) const {
    for (std::string& name : config.expansions)
      for (const std::string& declared : abilities_->expansions)
        if (same_name(declared, name)) name = declared;
    Json request = object("op", op);
    write_config(config, request);
    return request;
  }

  Json as_sent(Entry move) const {
    move.expect = {};
    return translation_ ? translation_->translated(move) : entry_json(move);
  }

  void add_line(PlannedCall call, std::string& lines) {
    constexpr std::array ops{"entry", "inspect", "final"};
    request_.start().object([&] {
      request_["op"] = ops.at(index_of(call.kind));
      if (call.entry != nullptr) request_["entry"] = as_sent(*call.entry);
    });
    lines.append(request_.finish()) += '\n';
  }

  template <class Read>
  std::invoke_result_t<Read, JsonView> make(PlannedCall call, Read read) {
    if (planned_.empty()) {
      std::string line;
      add_line(call, line);
      send(std::move(line));
    } else if (planned_.front() == call) {
      planned_.pop_front();
    } else {
      throw UsageError("the engine has played ahead as planned; call start() before anything else");
    }
    return receive(read);
  }

  template <class Read>
  std::invoke_result_t<Read, JsonView> ask(const Json& request, Read read) {
    send(compact_json(request) + '\n');
    return receive(read);
  }

  void send(std::string lines) {
    ending_on_failure([&] { process_.value().send(std::move(lines)); });
  }

  template <class Read>
  std::invoke_result_t<Read, JsonView> receive(Read read) {
    std::optional<std::invoke_result_t<Read, JsonView>> result;
    std::string error;
    ending_on_failure([&] {
      const std::string_view line = process_.value().receive();
      try {
        const Json document = parse_json(line);
        const JsonView reply(document);
        if (reply["ok"].boolean())
          result = read(reply);
        else
          error = reply["error"].text();
      } catch (const Error& garbled) {
        process_->fail(
            formatted("the engine's reply {} is garbled: {}", in_quotes(line), garbled.what()));
      }
    });
    if (result) return std::move(*result);
    throw FileError("the engine reports an error: " + printable(error.substr(0, 2000)));
  }

  // After a failure the engine's state is unknown, so the next case gets a new process.
  template <class Work>
  void ending_on_failure(Work work) {
    try {
      work();
    } catch (...) {
      process_.reset();
      throw;
    }
  }

  ExternalEngineOptions options_;
  std::optional<EngineProcess> process_;
  std::optional<Abilities> abilities_;
  RulesetCache rulesets_;
  std::optional<TileTranslation> translation_;
  std::deque<PlannedCall> planned_;  // sent, and not yet made
  JsonWriter request_;
  Json whole_game_;          // the request so far, for an engine that takes no single entries
  int failed_launches_ = 0;  // in a row
};

}  // namespace

std::unique_ptr<Engine> make_external_engine(ExternalEngineOptions options,
                                             const Catalog& catalog) {
  if (trimmed(options.command).empty()) throw InputError("the engine's command is empty");
  if (!(options.timeout > 0)) throw InputError("the engine's timeout must be above 0 seconds");
  return std::make_unique<ExternalEngine>(std::move(options), catalog);
}

}  // namespace carcassonne
