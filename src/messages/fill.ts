// A message is a whole sentence. `{name}` marks a value, and `{name|some words}` marks words that
// the code wraps, as in a link.

type Placeholder<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) | Placeholder<Rest>
  : never;

/** The message in pieces, so that its values can be elements. */
export function fillPieces<Text extends string, Piece>(
  text: Text,
  values: Record<Placeholder<Text>, Piece | ((words: string) => Piece)>,
): (string | Piece)[] {
  return text.split(/\{(.*?)\}/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name, words = ''] = piece.split('|');
    const value = values[name as Placeholder<Text>];
    return value instanceof Function ? value(words) : value;
  });
}

export const fill = <Text extends string>(
  text: Text,
  values: Record<Placeholder<Text>, string | number>,
): string => fillPieces(text, values).join('');
