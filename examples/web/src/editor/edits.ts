// Changes to the lists in a tile set's file. Whether the result is a valid tile is for the engine.
import type { SetSegment, SetTile, TileSet } from "carcassonne";

export const field = "field";

export const same = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();
export const isField = ({ feature }: SetSegment) => same(feature, field);

export function featureAt({ segments }: SetTile, edge: string): string {
  return segments.find(({ edges = [] }) => edges.some((own) => same(own, edge)))?.feature ?? field;
}

/** Gives the edge to a segment of its own. One that has no edge left goes, with its icons. */
export function setEdge(tile: SetTile, edge: string, feature: string): void {
  const others = (edges: string[] = []) => edges.filter((own) => !same(own, edge));
  tile.segments = tile.segments.filter((segment) => {
    segment.shared_edges = others(segment.shared_edges);
    if (isField(segment) || !segment.edges?.length) return true;
    segment.edges = others(segment.edges);
    return segment.edges.length > 0;
  });
  if (!same(feature, field)) tile.segments.push({ feature, edges: [edge] });
}

export function join(tile: SetTile, into: number, from: number): void {
  const [kept, gone] = [tile.segments[into], tile.segments[from]];
  if (!kept || !gone) return;
  for (const list of ["edges", "icons", "shared_edges"] as const)
    kept[list] = [...(kept[list] ?? []), ...(gone[list] ?? [])];
  // An edge that the two shared is now simply their own.
  const isOwn = (shared: string) => kept.edges?.some((edge) => same(edge, shared));
  kept.shared_edges = (kept.shared_edges ?? []).filter((shared) => !isOwn(shared));
  kept.loose_ends = (kept.loose_ends ?? 0) + (gone.loose_ends ?? 0);
  delete kept.borders;
  tile.segments.splice(from, 1);
}

/** Makes a segment of each edge. The first keeps the icons. */
export function separate(tile: SetTile, index: number): void {
  const segment = tile.segments[index];
  const rest = segment?.edges?.splice(1) ?? [];
  const feature = segment?.feature ?? field;
  tile.segments.splice(index + 1, 0, ...rest.map((edge) => ({ feature, edges: [edge] })));
}

/** The set's start follows its tile. */
export function rename(set: TileSet, tile: SetTile, id: string): void {
  if (typeof set.start === "string" && same(set.start, tile.id)) set.start = id;
  if (typeof set.start === "object")
    for (const start of set.start.tiles) if (same(start.tile, tile.id)) start.tile = id;
  tile.id = id;
}

/** Counts on from the last tile's id, so that "LV12" is followed by "LV13". */
export function freshId({ name, tiles }: TileSet): string {
  const [, stem = "", digits = ""] =
    /^(.*?)(\d{0,6})$/s.exec(tiles.at(-1)?.id ?? `${name}-0`) ?? [];
  for (let number = Number(digits) + 1; ; ++number) {
    const id = stem + String(number).padStart(digits.length, "0");
    if (!tiles.some((tile) => same(tile.id, id))) return id;
  }
}

/** Declares an icon, with the points that it adds to a feature if `priced` is given. */
export function declareIcon(
  set: TileSet,
  icon: string,
  place: string,
  priced?: { shape: string; points: number },
): void {
  set.icons = { ...set.icons, [icon]: place };
  if (!priced) return;
  const features = (set.features ??= []);
  let feature = features.find(({ name }) => same(name, place));
  if (!feature) features.push((feature = { name: place, shape: priced.shape }));
  for (const when of ["points", "unfinished_points"] as const)
    feature[when] = { ...feature[when], [icon]: priced.points };
}
