// Reading files of a bounded size, and writing them without losing a stored game.
//
// All writing follows one rule. The new file takes its place in one step, once it is on the disk.
// What the path held before is kept beside it as PATH.~N~, unless nothing would be lost: it was
// empty, it had the same text, it was a picture or a report like the new one, or the caller says
// that the new text supersedes it. A pipe or a device is simply written to.
//
// Paths are UTF-8 on Windows too.
#pragma once

#include <cstdio>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace carcassonne {

/// Returns the whole of a file. Throws a FileError if it cannot be read, and a LimitError if it is
/// larger than limits::document_bytes.
std::string read_file(const std::string& path);

/// A test of what a file holds now. It returns true if the text that is about to replace it makes
/// it needless, as a later save of the same game does.
using Supersedes = std::function<bool(std::string_view earlier_text)>;

/// Writes a file in one step, and returns the name of the backup if it had to make one.
/// Throws a FileError if it cannot, and the earlier file is then still whole.
std::optional<std::string> write_file(const std::string& path, std::string_view text,
                                      const Supersedes& supersedes = {});

/// Throws a FileError if writing `output` would replace `input`, under whatever name.
void refuse_overwriting(const std::string& input, const std::string& output);

/// Does what write_file() does, for text that comes in parts. Nothing shows at the path before a
/// commit, unless it is a pipe or a device. Any member but the destructor may throw a FileError,
/// and using the file after a commit throws a UsageError.
class AtomicFile {
 public:
  /// Begins the new file, so that a path which cannot be written is refused at once.
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  /// Discards the new file unless it was committed.
  ~AtomicFile();

  /// Appends text to the new file.
  void write(std::string_view text);
  /// Puts the new file at the path, and returns the name of the backup if it had to make one.
  std::optional<std::string> commit(const Supersedes& supersedes = {});
  /// Puts the new file at the path only if that replaces nothing, and otherwise beside it under the
  /// first free name STEM-N.EXTENSION. Returns the name that it got. Use it for unfinished work.
  std::string commit_without_replacing();

 private:
  std::FILE* open_file() const;
  void close();
  void move_to(const std::string& destination);

  std::string path_;
  std::string target_;     // the path with links followed
  std::string temporary_;  // empty when writing straight to the path
  std::FILE* file_ = nullptr;
};

/// The file that a game in play is saved to again and again. Each save replaces the one before it,
/// and never anything that another program has put there.
class SaveFile {
 public:
  /// What a save did besides writing, for the players to be told.
  struct Outcome {
    /// The name under which the file's earlier contents were kept, if they had to be.
    std::optional<std::string> backup{};
    /// The former path(), if another program had taken it over and this game has a new file.
    std::optional<std::string> taken_over{};
  };

  /// Writes nothing yet. Unless save_as() names a file, the game will go to `default_name` with the
  /// first free number, such as game-1.json for "game.json". No save overwrites one of `inputs`.
  explicit SaveFile(std::string default_name, std::vector<std::string> inputs = {});

  /// Returns the path of the latest save, which is empty before the first.
  const std::string& path() const { return path_; }

  /// Saves to path(), or to a new numbered file if there is none yet or if another program has
  /// written to it since. Throws a FileError if it cannot, and nothing has then changed.
  Outcome save(std::string_view text);
  /// Saves to `path`, which becomes path(). Throws a FileError if it cannot, or if that is one of
  /// the inputs, and nothing has then changed.
  Outcome save_as(const std::string& path, std::string_view text);

 private:
  Outcome save_numbered(const std::string& name, std::string_view text);

  std::string default_name_;
  std::vector<std::string> inputs_;
  std::string path_;
  std::string saved_text_;
};

}  // namespace carcassonne
