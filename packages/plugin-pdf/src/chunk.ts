/** Splits a list wherever an item does not belong to the group before it. */
export function chunk<T>(items: T[], belongs: (group: T[], item: T, index: number) => boolean): T[][] {
  const groups: T[][] = []
  for (const [index, item] of items.entries()) {
    const group = groups.at(-1)
    if (group && belongs(group, item, index)) group.push(item)
    else groups.push([item])
  }
  return groups
}
