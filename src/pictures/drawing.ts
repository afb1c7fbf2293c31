import type { Colour, Picture } from "../engine/cards.ts";

/** A card as it is drawn. Screens build these from views, so a hidden card has no date to draw. */
export interface DrawnCard {
  readonly text: string;
  readonly colour: Colour;
  readonly picture?: Picture;
  readonly date?: string;
  /** The card's number in the message's text and buttons. */
  readonly number?: number;
  /** `latest` was placed last; `wrong` is out of place, or lost. */
  readonly mark?: "latest" | "wrong";
}

/** Secured cards lie against the time lock, and cards at risk apart from it. A quiz's timeline has no lock. */
export interface TimelineDrawing {
  readonly kind: "timeline";
  readonly cards: readonly (DrawnCard & { readonly atRisk?: boolean })[];
  readonly lock?: { readonly atRisk: string; readonly secured: string };
  /** The card to place. Only its coin or photo is drawn, since the message has its text. */
  readonly asked?: DrawnCard;
  /** The gap that a card was missed with, and the words to put there. */
  readonly missed?: { readonly gap: number; readonly label: string };
}

/** When a row is too long to be read on a phone, the part round its latest card is drawn. */
export interface RowDrawing {
  readonly kind: "row";
  readonly title: string;
  readonly cards: readonly DrawnCard[];
  /** Words for the row's two ends. */
  readonly ends: readonly [earliest: string, latest: string];
}

/** Only the coins and photos of cards whose texts are in the message, each with its number or date. */
export interface ArtDrawing {
  readonly kind: "art";
  readonly cards: readonly DrawnCard[];
  /** The card to place, which is drawn larger. */
  readonly asked?: DrawnCard;
}

/** Names stay in the message's text, because no font covers them all. */
export interface ResultDrawing {
  readonly kind: "result";
  readonly title: string;
  readonly subtitle: string;
  readonly cards: readonly DrawnCard[];
}

/** The end of a season. The steps are its best three, best first, and those who tie have one rank. */
export interface PodiumDrawing {
  readonly kind: "podium";
  readonly title: string;
  readonly steps: readonly { readonly rank: number; readonly name: string; readonly points: string }[];
}

/** A deck's most missed cards, each with how often it was placed too early and too late, and the words for those. */
export interface MissesDrawing {
  readonly kind: "misses";
  readonly title: string;
  readonly early: string;
  readonly late: string;
  readonly cards: readonly {
    readonly text: string;
    readonly count: string;
    readonly early: number;
    readonly late: number;
  }[];
}

export type Drawing = MissesDrawing | TimelineDrawing | RowDrawing | ArtDrawing | ResultDrawing | PodiumDrawing;

/** Numbered cards with none to place are a hand, which is less urgent than a board. */
export const isHand = (drawing: Drawing): boolean =>
  drawing.kind === "art" && !drawing.asked && drawing.cards.every(({ number }) => number !== undefined);

export interface Painted {
  readonly extension: "png" | "webp" | "jpg";
  readonly data: Uint8Array;
}

export type FindPhoto = (hash: string) => Promise<Uint8Array | undefined>;

/** How long a picture waits for a photo from the store. The painter must wait longer for a silent worker. */
export const PHOTO_PATIENCE_MS = 1500;

export interface Painter {
  /** Nothing, if drawing fails or would take too long: the game then goes on in text. `photo` finds a deck's photos. */
  paint(drawing: Drawing, photo: FindPhoto): Promise<Painted | undefined>;
  close(): Promise<void>;
}
