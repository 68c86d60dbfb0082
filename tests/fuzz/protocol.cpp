// The input is a conversation, with a request a line.
#include <carcassonne/protocol.hpp>

#include <algorithm>

#include "support/reading.hpp"
#include "target.hpp"

namespace {

// These take as long as the caller asks them to.
bool asks_for_a_search(std::string_view request) {
  return std::ranges::any_of(
      std::array{"simulate", "analyse", "review", "\\u", "s:", "S:"},
      [&](const char* word) { return request.find(word) != std::string_view::npos; });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace carcassonne;
  RequestHandler handler;
  const auto saved = [&handler] { return std::string(handler.handle(R"({"op":"save"})")); };
  std::string before = saved();
  for (const std::string_view request : split(fuzz::as_text(data, size), '\n')) {
    if (asks_for_a_search(request)) continue;
    const std::string_view reply = handler.handle(request);
    fuzz::require(reply.starts_with(R"({"ok":)") && reply.find('\n') == std::string_view::npos,
                  "a reply is one line with `ok`");
    // The handler catches everything, so the standard library's exceptions show only here.
    for (const char* const stray :
         {"[json.exception", "_M_range_check", "basic_string::", "bad_optional"})
      fuzz::require(reply.find(stray) == std::string_view::npos ||
                        request.find(stray) != std::string_view::npos,
                    reply);
    if (reply.starts_with(R"({"ok":false)"))
      fuzz::require(saved() == before, "a bad request changes nothing");
    else
      before = saved();
  }
  return 0;
}
