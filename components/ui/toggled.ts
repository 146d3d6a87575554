/** The list after a checkbox for `item` was ticked or cleared. */
export function toggled<Item>(list: Iterable<Item>, item: Item, present: boolean): Item[] {
  return [...list].filter((other) => other !== item).concat(present ? [item] : []);
}
