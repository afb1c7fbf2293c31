const graphemes = new Intl.Segmenter();

/** The start of a text, in at most this many UTF-16 units. It never ends inside an emoji or an accented letter. */
export const firstSigns = (text: string, units: number): string =>
  text.slice(0, graphemes.segment(text).containing(Math.max(0, units))?.index);
