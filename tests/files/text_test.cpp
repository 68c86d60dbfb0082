#include "support/text.hpp"

#include "support/catch.hpp"
#include "support/xml.hpp"

using namespace carcassonne;

TEST_CASE("control characters cannot reach a terminal") {
  CHECK(printable("a\x1b[2J\xc2\x9b ż") == R"(a\u001b[2J\u009b ż)");
}

TEST_CASE("text in XML is neither markup nor anything that XML forbids") {
  CHECK(xml_text("<a b='c'>&\"") == "&#60;a b=&#39;c&#39;&#62;&#38;&#34;");
  CHECK(xml_text("\x01 \xff \uFFFF ż") == "\\u0001 \uFFFD \uFFFD ż");
}

TEST_CASE("two swapped letters are one slip") {
  CHECK_THAT(unknown_name("request", "veiw", {"new", "view"}), mentions(R"(mean "view"?)"));
}
