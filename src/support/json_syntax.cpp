#include "support/json_syntax.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <nlohmann/json.hpp>

#include "support/json.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace carcassonne {
namespace {

constexpr std::string_view json_punctuation = "{}[]:,";
constexpr std::array<std::string_view, 5> curly_quotes{"“", "”", "„", "‘", "’"};
constexpr std::string_view no_break_space = "\u00a0";

bool starts_with_one_of(std::string_view text, std::string_view letters) {
  return !text.empty() && letters.find(text.front()) != std::string_view::npos;
}

std::string_view past_blanks_and_comments(std::string_view text) {
  const auto skip_to = [&text](std::size_t index) {
    text.remove_prefix(std::min(index, text.size()));
  };
  while (true) {
    skip_to(text.find_first_not_of(" \t\r\n"));
    if (text.starts_with("//"))
      skip_to(text.find_first_of("\r\n"));
    else if (text.starts_with("/*"))
      skip_to(std::min(text.find("*/", 2), text.size()) + 2);
    else
      return text;
  }
}

// A punctuation mark, a word, or quoted text up to its closing quote or the end of its line.
std::string_view first_token(std::string_view text) {
  if (starts_with_one_of(text, json_punctuation)) return text.substr(0, 1);
  if (!text.starts_with('"')) return text.substr(0, text.find_first_of(" \t\r\n\"/{}[]:,", 1));
  for (std::size_t index = 1; index < text.size(); index += text[index] == '\\' ? 2 : 1) {
    if (text[index] == '"') return text.substr(0, index + 1);
    if (text[index] == '\r' || text[index] == '\n') return text.substr(0, index);
  }
  return text;
}

bool is_broken_value(std::string_view token) {
  return !token.empty() && !starts_with_one_of(token, json_punctuation) && !Json::accept(token);
}

// The token that the parser gave up on, and what came before it. Both are views of the text.
struct BadToken {
  std::string_view token;
  std::string_view previous{};
  int depth = 0;  // of the brackets that are open before it
};

BadToken find_bad_token(std::string_view text, std::size_t bytes_read) {
  BadToken bad;
  for (std::string_view rest = text;; rest.remove_prefix(bad.token.size())) {
    rest = past_blanks_and_comments(rest);
    bad.token = first_token(rest);
    const std::size_t end = text.size() - rest.size() + bad.token.size();
    // The parser notices a broken word or a lost quote only at the byte after it.
    if (rest.empty() || end >= bytes_read || (end + 1 == bytes_read && is_broken_value(bad.token)))
      return bad;
    if (starts_with_one_of(bad.token, "{[")) ++bad.depth;
    if (starts_with_one_of(bad.token, "}]")) --bad.depth;
    bad.previous = bad.token;
  }
}

struct SyntaxFault {
  std::string_view at;  // a view of the text
  std::string cause;
};

// Within quotes a curly quote is ordinary text, unless it stands where the text was meant to end.
std::optional<SyntaxFault> curly_quote_in(std::string_view token) {
  for (std::size_t index = 0; index < token.size(); ++index)
    for (const std::string_view quote : curly_quotes) {
      if (!token.substr(index).starts_with(quote)) continue;
      const std::string_view after = trimmed(token.substr(index + quote.size()));
      if (!token.starts_with('"') || after.empty() || starts_with_one_of(after, ":,]}"))
        return SyntaxFault{token.substr(index),
                           formatted("{} is a curly quote; type a straight one, \"", quote)};
    }
  return std::nullopt;
}

std::string broken_text_cause(std::string_view token) {
  if (const std::string valid = valid_utf8(token); valid != token)
    return formatted("{} is in another encoding; save the file as UTF-8",
                     in_quotes(valid.substr(1, valid.size() - (valid.ends_with('"') ? 2 : 1))));
  if (token.size() == 1 || !token.ends_with('"') || Json::accept(formatted("{}\"", token)))
    return "this text has no closing quote on its line";
  if (std::ranges::any_of(token, [](unsigned char letter) { return letter < ' '; }))
    return R"(this text holds a tab or another control character; write a tab as \t)";
  return R"(this text holds a backslash that starts no valid escape; write a backslash as \\)";
}

std::string broken_word_cause(std::string_view token) {
  if (token.starts_with('\'')) return "text needs double quotes, not single ones";
  if (token.starts_with("```")) return "remove the Markdown fence around the JSON";
  if (token.find(no_break_space) != std::string_view::npos)
    return "there is a no-break space here; type an ordinary one";
  const std::string word = in_quotes(valid_utf8(token));
  if (starts_with_one_of(token, "+-.0123456789")) return word + " is not a valid number";
  return formatted("{} is no JSON value; a key or text needs double quotes", word);
}

SyntaxFault diagnose(const BadToken& bad) {
  const auto& [token, previous, depth] = bad;
  const bool after_value = !previous.empty() && !starts_with_one_of(previous, "{[:,");
  if (after_value && depth == 0) return {token, "more follows after the JSON has ended"};
  if (is_broken_value(token))
    return {token, token.starts_with('"') ? broken_text_cause(token) : broken_word_cause(token)};
  if (previous == "," && starts_with_one_of(token, "}]"))
    return {previous, formatted("a trailing comma before {}; remove it", token)};
  if (starts_with_one_of(token, "}]:,"))
    return {token, formatted("unexpected {}", in_quotes(token))};
  if (after_value)
    return {token, previous.starts_with('"') ? "a comma or a colon is missing before this"
                                             : "a comma is missing before this"};
  return {token, "expected a key in double quotes"};
}

// Columns count characters, as editors do.
std::string line_and_column(std::string_view text, std::string_view at) {
  const std::string_view before = text.substr(0, static_cast<std::size_t>(at.data() - text.data()));
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return formatted("line {}, column {}", 1 + std::ranges::count(before, '\n'),
                   1 + characters_in(line));
}

}  // namespace

std::string describe_syntax_error(std::string_view text, std::size_t bytes_read) {
  if (constexpr std::string_view byte_order_mark = "\uFEFF"; text.starts_with(byte_order_mark)) {
    text.remove_prefix(byte_order_mark.size());
    bytes_read -= std::min(bytes_read, byte_order_mark.size());
  }
  const BadToken bad = find_bad_token(text, bytes_read);
  const bool cut_off = bytes_read > text.size();
  // A curly closing quote makes its text run on to the next straight one, and a word follows that.
  std::optional<SyntaxFault> fault;
  if (is_broken_value(bad.token)) fault = curly_quote_in(bad.previous);
  if (!fault && is_broken_value(bad.token)) fault = curly_quote_in(bad.token);
  if (!fault && cut_off)
    return formatted("the JSON is cut off at {}: the rest, or a closing bracket, is missing",
                     line_and_column(text, text.substr(text.find_last_not_of(" \t\r\n") + 1)));
  if (!fault) fault = diagnose(bad);
  return formatted("not valid JSON at {}: {}", line_and_column(text, fault->at), fault->cause);
}

}  // namespace carcassonne
