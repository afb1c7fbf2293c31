import type { Colour, Picture } from "../engine/cards.ts";

/** A card as it is drawn. Screens build these from views, so a hidden card has no date to draw. */
export interface DrawnCard {
  readonly text: string;
  readonly colour: Colour;
  readonly picture?: Picture;
  readonly date?: string;
  /** The card's number in the message's text and buttons. */
  readonly number?: number;
  /** `latest` was placed last; `broken` is one of the two cards that put a row out of order. */
  readonly mark?: "latest" | "broken";
}

/** Cards at risk lie above the time lock, secured ones below it. A quiz's timeline has no lock. */
export interface TimelineDrawing {
  readonly kind: "timeline";
  readonly cards: readonly (DrawnCard & { readonly atRisk?: boolean })[];
  readonly lock?: { readonly name: string; readonly atRisk: string; readonly secured: string };
  /** The card to place. */
  readonly asked?: DrawnCard;
  /** While a card is to be placed: the buttons' labels, one per gap. */
  readonly gaps?: readonly { readonly label: string; readonly closed: boolean }[];
}

/** A row or a hand. When it is too long to be read on a phone, the part round its marked cards is drawn. */
export interface RowDrawing {
  readonly kind: "row";
  readonly title: string;
  readonly cards: readonly DrawnCard[];
  /** Words for the row's two ends. A hand has no order, and none. */
  readonly ends?: readonly [earliest: string, latest: string];
  /** Words to put at the break. */
  readonly broken?: string;
}

/** Names stay in the message's text, because no font covers them all. */
export interface ResultDrawing {
  readonly kind: "result";
  readonly title: string;
  readonly subtitle: string;
  readonly cards: readonly DrawnCard[];
}

export type Drawing = TimelineDrawing | RowDrawing | ResultDrawing;

export const isHand = (drawing: Drawing): boolean => drawing.kind === "row" && !drawing.ends;

export interface Painted {
  readonly extension: "png" | "webp" | "jpg";
  readonly data: Uint8Array;
}

export type FindPhoto = (hash: string) => Promise<Uint8Array | undefined>;

export interface Painter {
  /** Nothing, if drawing fails or would take too long: the game then goes on in text. `photo` finds a deck's photos. */
  paint(drawing: Drawing, photo: FindPhoto): Promise<Painted | undefined>;
  close(): Promise<void>;
}
