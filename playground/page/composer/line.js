/** @import { CommandView } from "../../server/contract.ts" */

/**
 * Reads a line such as `/chronology target:5 decks:nature, art`. A value runs up to the next option's name.
 * `stray` is text that belongs to no option, and `last` the option that the line ends in.
 * @param {string} line @param {CommandView[]} commands
 */
export function parseLine(line, commands) {
  const text = `${line.trimStart().replace(/^\//, "")} `;
  /** @param {CommandView} command */
  const typedName = ({ name, localName }) => [localName, name].find((one) => text.toLowerCase().startsWith(`${one} `));
  const command = commands.find(typedName);
  /** @type {Map<string, string>} */
  const values = new Map();
  if (!command) return { command, values, stray: "", last: undefined };
  const rest = text.slice(typedName(command)?.length);
  /** @param {string | undefined} word */
  const optionCalled = (word) => command.options.find((o) => o.localName === word || o.name === word)?.name;
  const marks = [...rest.matchAll(/\s([^\s:]+):/g)].filter(([, word]) => optionCalled(word));
  marks.forEach(({ 0: mark, 1: word, index }, position) => {
    values.set(optionCalled(word) ?? "", rest.slice(index + mark.length, marks[position + 1]?.index).trim());
  });
  return { command, values, stray: rest.slice(0, marks[0]?.index).trim(), last: optionCalled(marks.at(-1)?.[1]) };
}

/** @param {CommandView} command @param {Map<string, string>} values */
export function printLine({ localName, options }, values) {
  const given = options.flatMap((option) => {
    const value = values.get(option.name);
    const label = option.choices.find((choice) => choice.value === value)?.name;
    // An id says nothing to a reader, so its name stands in for it.
    return value ? `${option.localName}:${/^\d{17,}$/.test(value) ? (label ?? value) : value}` : [];
  });
  return [`/${localName}`, ...given].join(" ");
}
