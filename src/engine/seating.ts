import { z } from "zod";

/** A side's number, which it keeps for the whole game wherever it sits in the ring. */
export type Seat = number;

export const seatingShape = {
  /** The seats in the direction of play. Those that are gone stay, so that "the side after" keeps its meaning. */
  ring: z.array(z.int()),
  presence: z.array(z.enum(["present", "away", "gone"])),
};
export type Seating = z.infer<z.ZodObject<typeof seatingShape>>;
export type Presence = Seating["presence"][number];

export const newSeating = (sides: number): Seating => ({
  ring: Array.from({ length: sides }, (_, seat) => seat),
  presence: Array.from({ length: sides }, () => "present"),
});

export const isPresent = (seating: Seating, seat: Seat): boolean => seating.presence[seat] === "present";

export const presentSides = (seating: Seating): Seat[] => seating.ring.filter((seat) => isPresent(seating, seat));

export const isSeated = (seating: Seating, seat: Seat): boolean => (seating.presence[seat] ?? "gone") !== "gone";

export const remainingSides = (seating: Seating): Seat[] => seating.ring.filter((seat) => isSeated(seating, seat));

export const copyOfSeating = ({ ring, presence }: Seating): Seating => ({ ring: [...ring], presence: [...presence] });

/** Says whether it took effect: a side that has gone stays gone. */
export function setPresence(seating: Seating, seat: Seat, presence: Presence): boolean {
  if (!isSeated(seating, seat)) return false;
  seating.presence[seat] = presence;
  return true;
}

/** The other seats, in the order in which they play after this one. */
export function sidesAfter({ ring }: Seating, seat: Seat): Seat[] {
  const place = ring.indexOf(seat);
  return [...ring.slice(place + 1), ...ring.slice(0, place)];
}

/** The first that is present. If none is, the game has to wait (T4), and it waits for the first that is away. */
const firstAvailable = (seating: Seating, seats: readonly Seat[]): Seat | undefined =>
  seats.find((seat) => isPresent(seating, seat)) ?? seats.find((seat) => seating.presence[seat] === "away");

export const nextSide = (seating: Seating, seat: Seat): Seat =>
  firstAvailable(seating, sidesAfter(seating, seat)) ?? seat;

export const previousSide = (seating: Seating, seat: Seat): Seat =>
  firstAvailable(seating, sidesAfter(seating, seat).reverse()) ?? seat;

/** T6: a new seat that plays last, counted from the side whose turn it is. */
export function seatLatecomer(seating: Seating, current: Seat): Seat {
  const seat = seating.presence.length;
  seating.presence.push("present");
  seating.ring.splice(seating.ring.indexOf(current), 0, seat);
  return seat;
}
