#include <carcassonne/carcassonne.h>

#include <stdio.h>
#include <string.h>

static int failures = 0;

static void expect(const char* reply, const char* part) {
  if (strstr(reply, part)) return;
  fprintf(stderr, "expected %s in %s\n", part, reply);
  ++failures;
}

int main(void) {
  carcassonne_engine* first = carcassonne_create();
  carcassonne_engine* second = carcassonne_create();
  const char* hello = carcassonne_request(second, "{\"op\":\"hello\"}");

  expect(carcassonne_request(first, "{\"op\":\"new\",\"players\":3}"), "{\"ok\":true}");
  expect(carcassonne_request(first, "{\"op\":\"final\"}"), "\"final\":[0,0,0]");
  /* A reply outlives calls to another engine, and engines share no game. */
  expect(hello, "\"protocol\":1");
  expect(carcassonne_request(second, "{\"op\":\"final\"}"), "there is no game");

  /* Each of these throws inside the library. */
  expect(carcassonne_request(first, "{\"op\":\"new\",\"players\":9}"), "from 1 to 6");
  expect(carcassonne_request(first, "{\"op\":"), "cut off");
  expect(carcassonne_request(first, ""), "empty");
  expect(carcassonne_request(first, "{\"op\":\"final\"}"), "\"final\":[0,0,0]");

  /* A reply may be handed straight back. */
  expect(carcassonne_request(first, carcassonne_request(first, "{\"op\":\"hello\"}")),
         "is missing");

  carcassonne_set_game_limit(first, 1);
  carcassonne_set_game_limit(NULL, 1);
  expect(carcassonne_request(first, "{\"op\":\"new\",\"players\":2,\"game\":\"b\"}"),
         "the limit is 1");

  expect(carcassonne_request(first, NULL), "the request is NULL");
  expect(carcassonne_request(NULL, "{}"), "the engine is NULL");
  carcassonne_destroy(NULL);
  carcassonne_destroy(first);
  carcassonne_destroy(second);
  return failures != 0;
}
