#include <carcassonne/play/replay.hpp>
#include <carcassonne/support/files.hpp>

#include <set>
#include <thread>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace carcassonne;
namespace fs = std::filesystem;

namespace {
std::multiset<std::string> texts_in(const ScratchFolder& folder) {
  std::multiset<std::string> texts;
  for (const auto& entry : fs::directory_iterator(folder.path()))
    texts.insert(read_file(entry.path().string()));
  return texts;
}
}  // namespace

TEST_CASE("what a file held is kept under the first free number") {
  const ScratchFolder folder;
  CHECK(!write_file(folder / "game", "first"));
  CHECK(write_file(folder / "game", "second") == folder / "game.~1~");
  CHECK(write_file(folder / "game", "third") == folder / "game.~2~");
  CHECK(read_file(folder / "game.~1~") == "first");
  CHECK(read_file(folder / "game.~2~") == "second");
  CHECK(read_file(folder / "game") == "third");
}

TEST_CASE("there is a backup exactly if something would be lost") {
  const auto is_kept = [](const std::string& earlier, const std::string& later) {
    const ScratchFolder folder;
    write_file(folder / "file", earlier);
    return write_file(folder / "file", later).has_value();
  };
  const std::string long_text(std::size_t{65536} * 2, 'x');
  CHECK(!is_kept("", "{}"));
  CHECK(!is_kept(long_text, long_text));
  CHECK(is_kept(long_text + 'a', long_text + 'b'));
  CHECK(is_kept(long_text + 'a', long_text));
  CHECK(is_kept("<svg>a", "<svg>b"));
  CHECK(is_kept("{}", "<svg>b"));
}

TEST_CASE("writers of one file at the same time lose nothing") {
  const ScratchFolder folder;
  std::multiset<std::string> written;
  std::vector<std::thread> writers;
  for (char letter = 'a'; letter < 'q'; ++letter)
    writers.emplace_back(
        [&folder, text = *written.emplace(1, letter)] { write_file(folder / "game", text); });
  for (std::thread& writer : writers) writer.join();
  CHECK(texts_in(folder) == written);
}

TEST_CASE("unfinished work goes beside a file, and a committed file takes no more") {
  const ScratchFolder folder;
  for (const std::string name : {"run.jsonl", "run-1.jsonl", "run-2.jsonl"}) {
    AtomicFile file(folder / "run.jsonl");
    file.write(name);
    CHECK(file.commit_without_replacing() == folder / name);
    CHECK(read_file(folder / name) == name);
    CHECK_THROWS_AS(file.write("more"), UsageError);
  }
  CHECK(read_file(folder / "run.jsonl") == "run.jsonl");
}

TEST_CASE("a game whose file was taken over goes on in another") {
  const ScratchFolder folder;
  SaveFile ours("unused.json");
  SaveFile theirs("unused.json");
  ours.save_as(folder / "s.json", "our 1");
  ours.save("our 2");
  CHECK(theirs.save_as(folder / "s.json", "their 1").backup == folder / "s.json.~1~");
  CHECK(ours.save("our 3").taken_over == folder / "s.json");
  theirs.save("their 2");
  ours.save("our 4");
  CHECK(ours.path() == folder / "s-1.json");
  CHECK(texts_in(folder) == std::multiset<std::string>{"our 2", "our 4", "their 2"});
}

TEST_CASE("save_game replaces an earlier save of the same game, and keeps any other") {
  const ScratchFolder folder;
  const std::string path = folder / "game.json";
  Game game({}, 1);
  for (int move = 0; move < 5; ++move) {
    REQUIRE(!game.apply(game.legal_moves().front()));
    save_game(game, path);
  }
  CHECK(texts_in(folder).size() == 1);

  const std::string played = read_file(path);
  save_game(Game({}, 1), path);
  CHECK(read_file(path + ".~1~") == played);

  const std::string annotated = "// my notes\n" + played;
  write_file(path, annotated);
  save_game(game, path);
  CHECK(texts_in(folder).contains(annotated));
}

TEST_CASE("an abandoned save leaves the earlier file and nothing else") {
  const ScratchFolder folder;
  write_file(folder / "żółta gra.json", "earlier");
  AtomicFile(folder / "żółta gra.json").write("half");
  CHECK(read_file(folder / "żółta gra.json") == "earlier");
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("saving keeps a link and the file's permissions") {
  const ScratchFolder folder;
  write_file(folder / "game", "earlier");
  fs::permissions(folder / "game", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(folder / "game", folder / "link");
  write_file(folder / "link", "later");
  CHECK(read_file(folder / "game") == "later");
  CHECK(fs::status(folder / "game").permissions() ==
        (fs::perms::owner_read | fs::perms::owner_write));
  CHECK_THROWS_WITH(refuse_overwriting(folder / "game", folder / "link"), mentions("overwrite"));
}

TEST_CASE("saving follows a link to a file that is not there yet") {
  const ScratchFolder folder;
  fs::create_symlink("game", folder / "link");
  write_file(folder / "link", "first");
  CHECK(read_file(folder / "game") == "first");
}

TEST_CASE("a read-only file is not replaced") {
  const ScratchFolder folder;
  write_file(folder / "game", "earlier");
  fs::permissions(folder / "game", fs::perms::owner_read);
  CHECK_THROWS_WITH(write_file(folder / "game", "later"), mentions("read-only"));
  CHECK(read_file(folder / "game") == "earlier");
}

TEST_CASE("failures name the file and the cause") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(read_file(folder / "none"), mentions("none: cannot read: No such file"));
  CHECK_THROWS_WITH(read_file(folder / "."), mentions("directory"));
  CHECK_THROWS_WITH(write_file(folder / "no/such", "x"), mentions("no/such: cannot write"));
  if (fs::exists("/dev/full")) CHECK_THROWS_WITH(write_file("/dev/full", "x"), mentions("space"));
  if (fs::exists("/dev/zero")) CHECK_THROWS_WITH(read_file("/dev/zero"), mentions("limit"));
}
