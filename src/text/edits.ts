/** The Levenshtein distance between two texts, or `Infinity` as soon as it is plain that it is over `most`. */
export function editsBetween(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  const row: number[] = [];
  let edits = other.length;
  for (let done = 0; done < one.length; done++) {
    let [diagonal, fewest] = [done, done + 1];
    edits = fewest;
    for (let at = 0; at < other.length; at++) {
      const above = row[at] ?? at + 1;
      edits = Math.min(edits + 1, above + 1, diagonal + Number(one.charCodeAt(done) !== other.charCodeAt(at)));
      fewest = Math.min(fewest, edits);
      row[at] = edits;
      diagonal = above;
    }
    if (fewest > most) return Infinity;
  }
  return edits > most ? Infinity : edits;
}
