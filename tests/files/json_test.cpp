#include "support/json.hpp"

#include <carcassonne/support/error.hpp>

#include <map>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/json_writer.hpp"

using namespace carcassonne;

TEST_CASE("a byte-order mark, CRLF and comments change nothing") {
  CHECK(parse_json("\xef\xbb\xbf// note\r\n{\"a\": /* one */ [1]}\r\n") ==
        parse_json(R"({"a":[1]})"));
}

TEST_CASE("broken JSON is refused with the place and the cause") {
  CHECK_THROWS_WITH(parse_json(R"({"a":[{"b":1,"b":2}]})"), R"(a[0]: the key "b" is repeated)");
  CHECK_THROWS_WITH(parse_json("{\n\"a\": [1,"), mentions("cut off") && mentions("line 2"));
  CHECK_THROWS_WITH(parse_json(R"([{"x":1},{"y":[],"a":[0,[],{"b":1,"b":2}]}])"),
                    mentions("[1].a[2]: the key"));
  CHECK_THROWS_WITH(parse_json(" \r\n"), mentions("empty"));
  CHECK_THROWS_WITH(parse_json(std::string("{}\0x", 4)), mentions("byte 3"));
  CHECK_THROWS_WITH(parse_json(std::string(100000, '[')), mentions("nested"));
}

TEST_CASE("a slip in typing JSON is named in plain words, at its line and column") {
  const auto [text, place, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"{\"a\": [1, 2,\n]}", "line 1, column 12", "trailing comma before ]"},
      {"{\"ż\": 1, // note\n}", "line 1, column 8", "trailing comma before }"},
      {"\uFEFF[1,]", "line 1, column 3", "trailing comma"},
      {"{\n  “a”: 1}", "line 2, column 3", "“ is a curly quote"},
      {"{\"a”: \"b\"}", "line 1, column 4", "” is a curly quote"},
      {"{\"a\": \"b”,\n\"c\": 1}", "line 1, column 9", "” is a curly quote"},
      {"{\"a\": \"“b”\",}", "line 1, column 12", "trailing comma"},
      {"{'a': 1}", "line 1, column 2", "double quotes, not single"},
      {"{a: 1}", "line 1, column 2", "a key or text needs double quotes"},
      {"```json\n{}\n```", "line 1, column 1", "Markdown fence"},
      {"[tru]", "line 1, column 2", "\"tru\""},
      {"[1\n 2]", "line 2, column 2", "a comma is missing"},
      {"[1.]", "line 1, column 2", "not a valid number"},
      {"[\"a,\n1]", "line 1, column 2", "no closing quote"},
      {"[\"a\tb\"]", "line 1, column 2", "a tab"},
      {R"(["C:\games"])", "line 1, column 2", "backslash"},
      {"[1,\u00a02]", "line 1, column 4", "no-break space"},
      {"[1}", "line 1, column 3", "unexpected \"}\""},
      {"{}\n{}", "line 2, column 1", "more follows"},
  }));
  CHECK_THROWS_WITH(parse_json(text), mentions(place + ':') && mentions(cause));
}

TEST_CASE("JSON of another kind is called so") {
  for (const char* const text : {"[]", "{}", R"({"format": 1})", R"({"format": "tiles"})"}) {
    const Json document = parse_json(text);
    CHECK_THROWS_WITH(JsonView(document).require_format("game", 1, "a saved game"),
                      mentions("not a saved game"));
  }
}

TEST_CASE("JSON that is cut off anywhere is called so, and nothing else is") {
  const std::string whole = R"({"a": [true, -1.5e3, null], /* b */ "c": "d\u00e9"})";
  for (std::size_t size = 1; size < whole.size(); ++size)
    CHECK_THROWS_WITH(parse_json(whole.substr(0, size)), mentions("cut off"));
  CHECK_THROWS_WITH(parse_json(R"({"a": "unexpected end of input\q"})"), mentions("not valid"));
}

TEST_CASE("text in another encoding is refused with a message that is UTF-8 itself") {
  CHECK_THROWS_WITH(parse_json("{\"name\": \"caf\xe9\"}"),
                    mentions("UTF-8") && mentions("caf\uFFFD"));
}

TEST_CASE("whole numbers are whole and in range") {
  const Json document = parse_json(R"({"a":[1.5, 4294967296, 90.0, "7"]})");
  const auto items = JsonView(document)["a"].items();
  CHECK_THROWS_WITH(items[0].integer(), "a[0]: expected a whole number, found 1.5");
  CHECK_THROWS_WITH(items[1].integer(0, 9), mentions("from 0 to 9"));
  CHECK(items[2].integer() == 90);
  const Json rounded = parse_json("9007199254740993.0");
  CHECK_THROWS_WITH(JsonView(rounded).unsigned_integer(), mentions("a whole number"));
  CHECK_THROWS_WITH(items[3].integer(), mentions(R"(found "7")"));
}

TEST_CASE("a misspelt key gets the nearest valid one") {
  const Json document = parse_json(R"({"scroes":1})");
  CHECK_THROWS_WITH(JsonView(document).allow_keys({"spots", "scores"}),
                    mentions(R"(did you mean "scores")"));
}

TEST_CASE("a writer writes each kind of value, and can start again half-way") {
  JsonWriter json;
  CHECK_THROWS_AS(json.start().object([&] { json["lost"].object([] { parse_json(""); }); }), Error);
  json.start().object([&] {
    json["empty"].object([] {});
    json["none"] = std::vector<int>();
    json["null"] = std::optional<int>();
    json.put_if_any("missing", std::optional<int>());
    json.put_if_any("blank", std::string());
    json[std::string("a\"b")] = std::map<std::string, std::vector<bool>>{{"c", {true, false}}};
    json["ends"] = std::array{std::numeric_limits<std::int64_t>::min(), std::int64_t{0}};
    json["rows"].objects(std::array{1, 2}, [&](int row) { json["half"] = row / -2.0; });
  });
  CHECK(json.finish() ==
        R"({"empty":{},"none":[],"null":null,"a\"b":{"c":[true,false]},)"
        R"("ends":[-9223372036854775808,0],"rows":[{"half":-0.5},{"half":-1.0}]})");
}

TEST_CASE("a writer spells text and numbers as nlohmann/json does") {
  Json values = parse_json(R"([18446744073709551615, -0.0, 0.1, 0.25, 999.9, 1e8, 1e300, 5e-324,
                               "ż€😀", {"": [[], {}, null]}])");
  values.push_back(std::numeric_limits<double>::infinity());
  values.push_back("cut \xe2\x82 short \xf0\x9f");
  for (int byte = 0; byte < 256; ++byte)
    values.push_back(std::string{'a', static_cast<char>(byte), 'b'});
  JsonWriter json;
  json.start() = values;
  CHECK(json.finish() == values.dump(-1, ' ', false, Json::error_handler_t::replace));
}
