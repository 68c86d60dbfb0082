#include <carcassonne/conformance/cases.hpp>
#include <carcassonne/jcz.hpp>
#include <carcassonne/support/files.hpp>

#include <algorithm>
#include <filesystem>
#include <set>

#include <nlohmann/json.hpp>

#include "conformance/bundled_cases.hpp"
#include "conformance/generated_cases.hpp"
#include "record/game_lines.hpp"
#include "record/record_file.hpp"
#include "record/record_json.hpp"
#include "support/file_names.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace carcassonne {
namespace {
namespace fs = std::filesystem;
using Origin = CaseFile::Origin;
using Kind = FoundCase::Kind;

bool may_hold_games(const fs::directory_entry& file) {
  const std::string path = path_text(file.path());
  return !file.is_directory() && !file.is_other() &&
         std::ranges::any_of(game_extensions,
                             [&](auto extension) { return has_extension(path, extension); });
}

void add_folder(const std::string& folder, std::vector<CaseFile>& files) {
  std::vector<fs::path> found;
  try {
    std::set<fs::path> entered{fs::canonical(to_path(folder))};  // a link may lead back
    fs::recursive_directory_iterator file(to_path(folder),
                                          fs::directory_options::follow_directory_symlink);
    for (; file != end(file); ++file) {
      if (file->is_directory() && !entered.insert(fs::canonical(*file)).second)
        file.disable_recursion_pending();
      if (may_hold_games(*file)) found.push_back(file->path());
    }
  } catch (const fs::filesystem_error& error) {
    throw FileError(
        formatted("{}: cannot read all of the folder: {}", folder, error.code().message()));
  }
  std::ranges::sort(found);
  for (const fs::path& path : found) files.push_back({path_text(path), Origin::in_folder});
  if (found.empty()) files.push_back({folder, Origin::empty_folder});
}

bool has_only(const Json& document, std::initializer_list<const char*> keys) {
  const auto is_present = [&](const char* key) { return document.contains(key); };
  return !document.empty() && std::ranges::count_if(keys, is_present) == std::ssize(document);
}

// Tile sets, art and schemas lie beside cases. A file that does not show what it is may be a broken
// case, and is not let off.
std::optional<std::string> other_kind_of_file(const Json& document) {
  if (!document.is_object() || document.contains("turns") || document.contains("players"))
    return std::nullopt;
  if (const Json format = document.value("format", Json()); format.is_string())
    return format.get<std::string>() == record_format
               ? std::nullopt
               : std::optional("of the format " + in_quotes(format.get<std::string>()));
  if (has_only(document, {"features", "icons", "pieces", "figures", "tokens", "markers"}))
    return "an expansion's art";
  if (has_only(document, {"title", "summary", "group"})) return "an expansion's title and summary";
  if (document.contains("language") && document.contains("texts")) return "a catalog of texts";
  const Json schema = document.value("$schema", Json());
  if (schema.is_string() &&
      schema.get<std::string>().find("//json-schema.org/") != std::string::npos)
    return "a JSON schema";
  return std::nullopt;
}

FoundCase parse_case(std::string_view text, std::size_t line, bool may_be_other) {
  try {
    const Json document = parse_json(text);
    if (const auto other = may_be_other ? other_kind_of_file(document) : std::nullopt)
      return {.kind = Kind::not_a_game, .why = *other};
    return {Kind::game, line, read_record(JsonView(document))};
  } catch (const Error& error) {
    return {.kind = Kind::malformed, .line = line, .why = error.what()};
  }
}

FoundCase import_case(std::string_view text, const Catalog& catalog) {
  try {
    JczSave save = import_jcz(text, catalog);
    const std::optional<std::string> failed = failed_assertion(save, catalog);
    return {Kind::game, 0, std::move(save.record), failed.value_or("")};
  } catch (const Error& error) {
    return {.kind = Kind::malformed, .why = error.what()};
  }
}

// What `read` gives; or nothing, once the failure to read has been visited.
template <class Read>
auto try_reading(const std::string& path, const std::function<void(FoundCase)>& visit, Read read)
    -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error& error) {
    std::string_view why = error.what();
    take_words(why, path + ": ");  // the report names the file itself
    visit({.kind = Kind::unreadable, .why = std::string(why)});
    return std::nullopt;
  }
}

void read_lines(const std::string& path, const std::function<void(FoundCase)>& visit) {
  std::optional<GameLines> lines;
  if (!try_reading(path, visit, [&] { return &lines.emplace(path); })) return;
  for (bool first = true; const auto line = try_reading(path, visit, [&] { return lines->next(); });
       first = false) {
    if (!*line && first) visit({.kind = Kind::malformed, .why = "the file holds no game"});
    if (!*line) return;
    visit(parse_case(**line, lines->number(), false));
  }
}

}  // namespace

std::vector<CaseFile> bundled_case_files() {
  std::vector<CaseFile> files;
  for (const auto& [path, text] : bundled_cases())
    files.push_back({std::string(path), Origin::bundled, text});
  return files;
}

std::vector<CaseFile> find_case_files(const std::vector<std::string>& paths) {
  std::vector<CaseFile> files;
  for (const std::string& path : paths) {
    std::error_code failure;
    if (path == "-")
      files.push_back({standard_input, Origin::piped});
    else if (fs::is_directory(to_path(path), failure))
      add_folder(path, files);
    else if (failure)
      throw FileError(formatted("{}: cannot read: {}", path, failure.message()));
    else
      files.push_back({path, Origin::named});
  }
  return files;
}

void read_cases(const CaseFile& file, const std::function<void(FoundCase)>& visit,
                const Catalog& catalog) {
  if (file.origin == Origin::empty_folder)
    visit({.kind = Kind::malformed, .why = "the folder holds no game"});
  else if (file.origin == Origin::bundled)
    visit(parse_case(file.text, 0, false));
  else if (file.origin == Origin::tile_data || file.origin == Origin::generated)
    generate_cases(file, visit, catalog);
  else if (file.origin == Origin::piped || has_extension(file.path, ".jsonl"))
    read_lines(file.path, visit);
  else if (const auto text = try_reading(file.path, visit, [&] { return read_file(file.path); }))
    visit(has_extension(file.path, ".jcz")
              ? import_case(*text, catalog)
              : parse_case(*text, 0, file.origin == Origin::in_folder));
}

}  // namespace carcassonne
